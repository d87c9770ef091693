_id: adMidnightAnswer
name: The Midnight Answer
caption: An evening in three acts, for three to eight heroes.
image: setup.svg
description: |
  New York, November 1931. Something under the Atlantic has been asking the same question for seven years, and at
  midnight a very polite man is going to give it the wrong answer.

  Import everything, then choose **Tools**, **The adventure** in the dock. It takes five minutes to read.
opposition:
  - Gunmen
  - Miss Quill
  - Dock Toughs
  - Guard Dogs
  - Mr. Button
  - Drowned Crew
  - The Drowned Captain
  - Linemen
  - Dr. Voss
  - The Hum
scenes:
  - name: Curtain
    map: setup.svg
journal:
  - name: Start Here
    pages:
      - name: The Story
        text: |
          ! For the GM only. Read this page and the next two. You can read the rest as you come to it.

          Something enormous is asleep under the Atlantic. Every night it asks one question: **Is it morning yet?**

          Long ago, somebody stood a six-foot tuning fork on the seabed beside it. Each tide rang **the Fork**, and the
          Fork sang **Not yet.** This worked for ten thousand years.

          In 1924 @[Dr. Voss] heard the question on his wireless and hired the cable ship *Perpetua* to fish for the
          source. She hooked the Fork. The Sleeper turned over, and she sank with all hands. It has asked louder every
          night since, and people have begun to feel it in their teeth. That is @[The Hum].

          This spring, salvagers raised the Fork and the ship's bell. Tonight the Fork goes to auction. Voss has spent
          his last dollar on a transmitter, so he means to steal it. He has mistranslated the question as *Is anyone
          there?* At midnight, from the top of the Meridian Tower, he will answer **Yes.**

          ## The evening

          | Scene | What happens | Minutes |
          | --- | --- | --- |
          | @[1. Lot Thirty-One] | A holdup at a rooftop auction | 40 |
          | @[2. Follow That Hearse] | A chase, and the first clues | 20 |
          | @[3. The Last Crate] | A brawl on Voss's pier | 35 |
          | @[4. Eight Bells] | A dead captain who knows the real question | 40 |
          | @[5. Going Up] | An hour to prepare, and a way into the tower | 20 |
          | @[6. On the Air] | Three jobs to do before the Sleeper wakes | 45 |

          The story goes on whether the heroes win or lose a scene. Losing only leaves them less time at the end. If
          you are running late, skip scene 3: the heroes find the shed deserted, the Great Tube left behind
          and Voss's papers in the stove.
      - name: Before You Begin
        text: |
          1. Have each player pick a hero. They are offered the eight as they join, and any three or more will do.
          2. Activate the scene @[scene: Curtain]. Come back to it whenever a scene has no map.
          3. Press **Start session**, in the dock at the foot of the screen. Everyone gets five chips. The dock's red
             button is always the likely next step, and the rest are under **Tools**.
          4. Show the players the @[Table Card]{table card}, and read them this.

          > You tell me what you do. If it is risky, I ask for a roll, and you click a skill. The game does the sums. A
          > miss never stops you cold: I will offer you a price. Spend a chip before you roll for +1, or after you roll
          > to try again. I hand out more chips for being reckless, so do not save them.

          Then turn to @[1. Lot Thirty-One].

          ## Reading these pages

          Text set off like the speech above is for reading aloud. Buttons do what they say: they ask for a roll, start
          a clock or give a chip. Try this one the first time that anyone makes the table laugh:
          [[/chip]]{For making the table laugh}

          A roll button asks the whole party, and only whoever is doing the deed need answer. To ask one hero, select
          their token first. The words after a button are what a success earns.

          Each act ends with a page of **answers** for the four Knacks that let a player ask you something. Answer in
          full, even if it gives the secret away. Knowing the secret does not stop Voss. If they ask about something
          else, make it up, and it is true.
      - name: Running the Fights
        text: |
          1. Activate the map. The opposition is already on it, set for **five or six heroes**.
          2. For any other number, see the scene's table. Delete spare tokens, or drag more in from the Actors tab. To
             shrink a group, open its token's sheet and lower **Standing**.
          3. Drag the heroes into the zone that the page names, start the page's clock, and press **Start a fight**.
          4. The heroes all act, in any order. Then the enemies do. Tick the clock, and press **Next round**.
          5. When it is over, press **End the fight** and then **End scene**, and remove the clock.

          ## The maps

          A **white arrow** is a free step, once a turn. A **red arrow with a cross** takes the whole turn and a roll:
          [[/ask athletics 2]]{Take the hard way}. Fists reach the same zone. Guns reach along any arrow. Words reach
          anywhere.

          ## Heroes who do not punch

          Any skill can attack, if the player says how. A bluff, a short circuit or a séance voice sends mooks running
          as surely as a left hook. Each fight suggests some tricks. Nobody falls for the same trick twice, so after
          that, ask for a new one or suggest a Setup for a friend.

          ## When it goes badly

          A miss is an offer: fail, or succeed at a price. Each scene names a price, and @[Serious Costs] has more.

          A hero at 0 Grit is out until the scene ends. Nobody dies tonight. If all of them are out, fill the clock and
          read on. A hero at 0 Resolve plays on, but makes one of the @[Bad Choices]{bad choices}.
