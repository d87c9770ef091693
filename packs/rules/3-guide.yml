_id: fmGuideForGMs000
name: Guide for GMs
pages:
  - name: Your First Evening
    text: |
      This page will get you started, and your players need not read a word. The dock at the foot of the screen
      shows whatever waits for you. Its red button is the likely next step, and the rest are under **Tools**.

      1. Press **The adventures** and import one. Its first page opens, and says where to begin.
      2. Invite your players. Each picks a ready-made hero on joining. To hand one out yourself, drag it from the
         **Heroes** compendium and pick the **Player** on its sheet.
      3. Press **Start session** to deal five chips each.
      4. Stage the first scene, with the dock's red button. Read its page aloud, and ask what they do.

      Staging the next scene ends the last. Without that, press **End scene** when a scene has run its course, and
      **End act** after a climax. Changing the map ends nothing.
      If a card goes wrong, press its **Undo**. To see the whole party at a glance, press **The GM's desk**. When the night
      is over, press **Close session**.

      ! For a nervous table, switch on first-session mode (see @[Optional Rules]) and point them to the @[Table Card].

  - name: When Not to Roll
    text: |
      Dice come out when failing would be interesting. Look for one of these:

      - a **deadline**: the fuse is lit;
      - an **opponent**: somebody wants it otherwise;
      - a **risk**: it is a long way down;
      - a **price**: they will get it, but what will it take?

      If there is none, an expert simply does it. The ace lands the plane, and the professor reads the Latin.

      Never hang the story on one roll. If they must find the clue, they find it, and the dice say who saw them
      looking.

  - name: Setting Difficulties
    text: |
      Look at the roller before you look at the wall. **Set the difficulty against their own skill**, and say it aloud
      before the dice fall.

      - **One lower** lets them shine.
      - **Equal** makes them sweat.
      - **Two higher** says: get help, make a Setup or spend a chip.

      {{odds}}

      With no better idea, use Fair (+2) for an everyday thing gone wrong, and Great (+4) for what a professional finds
      hard.

      **Ask for a roll** can set the difficulty against each roller's own skill, so you need not know their sheets. If
      someone rolls before you have named one, set it on their card.

      ! Try it: [[/ask any 2]]{The elevator stops between floors}

  - name: Offering Costs
    text: |
      A flat no stops the picture. So **every miss comes with an offer**: you can have it, if you will pay this.

      Type the price on the card or pick a suggestion, and press **Offer success at this cost**. Then let the player
      choose, and honor a refusal. A good offer makes them groan and think.

      | The roll | You owe them | If you are stuck |
      | --- | --- | --- |
      | Misses | An offer that changes the situation | @[Serious Costs] |
      | Ties | Success, with a nuisance attached | @[Minor Costs] |
      | Wins by 3 or more | Something extra, or **Give a chip for style** | @[Gifts for Style] |

      A prepared roll comes with its own prize and price. After a success, press **Give the prize**. After a miss, press
      **Offer success at this price**, or else **Exact the price**. A cost that you type, such as *1 Grit*, comes off too.

      Keep a cost concrete, bring it back later, and never let it cancel the success that it bought.

      ## When a hero breaks
      At Resolve 0 a card asks for a bad choice. Hear the player's idea first, since it is often worse than yours, then
      press **Agree on it**. It should make trouble for everyone and a fool of nobody. See @[Bad Choices].

  - name: Running Fights
    text: |
      ## Before
      Press **Zones and features**. Name three or four zones, list a few @[Scene Features]{features}, and give the enemy
      an @[Enemy Objectives]{objective} that is not murder. Drag in the opposition. Press **Forecast the fight** to see the
      heroes' chances, and when you like them, press **Start a fight**.

      ## During
      - **Chase the objective.** Thugs who run for the door with the idol are more frightening than thugs who stand and
        punch. **Start a clock** to show how close they are.
      - **Say it, then count it.** First he goes backward through the drum kit. Then it was 3 damage.
      - **Let mooks drop.** They are there to make the heroes look good.
      - **Quit early.** When the objective is won or lost, the rest can run for it.

      ## How hard do they hit?
      This is one attack by a hero, an antagonist, a horror or a pressure.

      {{damage}}

      Threaten Grit and Resolve both, every evening, so that the boxer and the medium each get a turn at being brave. For
      a climax, an immune horror beats a huge pool: plant its weakness in two or three places, and tick **Condition met**
      when they use it.

  - name: Scenes and Clues
    text: |
      ## Staging
      Look at a map and press **Stage this scene**. The last scene ends, the heroes catch their breath, and everyone
      arrives. When the shooting starts, press **Spring it**: out comes whoever you have hidden, and the fight is on.

      ## Clues
      Press **Reveal a clue**, for one hero or for all. Set it as a telegram or a newspaper cutting if you can, since
      everybody loves mail. It goes into the players' **Case file**, with the people they have met and their objectives.

      Plant three clues for anything that they must work out. They will miss one and misread another.

      ## Chases
      Press **Start a chase**, and ask for rolls. Each roll's card can move it: a success gains ground, and a miss loses it.

      ## An evening of your own
      Press **From an outline**, then **Start from an example**. A heading for each scene and a few labeled lines become
      maps, a cast, and pages with buttons.

  - name: The Next Session
    text: |
      When you press **Close session**, the night is written up in the **Campaign log**. Improve on it if you like. The
      next session opens with that page and the open threads: objectives, debts, running clocks and wounds. Pull on one.

      After a story has ended, press **Grant a milestone**. Each hero can then swap two ratings, raise one, or change or
      add a Knack.

  - name: Teaching in Play
    text: |
      Do not explain the game. Start it, and hand over each rule when somebody needs it.

      | When | Say |
      | --- | --- |
      | At the start | "Tell me what you do, then click a skill. A chip buys +1 before the roll, or a reroll after." |
      | Someone tries something clever | "That is a @[Setups]{Setup}. Roll, and give the +2 to anyone." |
      | The first hit lands | "That comes off your @[Grit and Resolve]{Grit}. Fright comes off your Resolve." |

      Let the players choose the skill, and let them try a blank one. When a newcomer freezes, describe two things within
      reach and ask which they grab.

      **Give the first chip inside ten minutes**, and make a fuss about it. Then keep them coming. Press **Give chips**,
      or the plus beside a pile, or try this: [[/chip]]{For going first}

  - name: Answering Questions
    text: |
      A question @[Knacks]{Knack} is a promise: the player asks, and you give a **full and useful answer**. No riddles, no
      roll that the Knack does not call for, and no "you can't be sure."

      1. If you know the answer, tell it, even if that skips a scene you were fond of.
      2. If you do not, make one up. Choose the answer that gives them somewhere to go next.
      3. Type it on the card and press **Answer, and file it**.

      It goes into the **Case file** under *Established facts*, where everyone can read it, and **it is true from then on**.
      Look those over before the next session. Half of your plot will be there already.

      ! A useful answer has a handle on it: a name, a place, a weakness or a deadline. "It is very old" has none. "It was
      made to be rung under water, and its twin is in the city museum" has two.
