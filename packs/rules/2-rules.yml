_id: fmRulesBook00000
name: The Rules
pages:
  - _id: fmPageRolling000
    name: Rolling the Dice
    text: |
      The year is 1931, the bridge is out, and you are very good at your job. The dice only ask what it costs you.

      A roll is **four Fate dice plus one skill**. Each die shows a plus, a minus or nothing. Click the skill in the
      dock or on your sheet, and press **Roll**. The panel shows your chances first, and Shift-click skips it.

      The GM names a **difficulty** before the dice fall, and the card holds your total up to it.

      {{outcomes}}

      A **cost** is something you will feel: lost time, lost gear, a debt, a witness. After a miss the GM puts one on the
      card, and you press **Take it** or **Leave it**. A **gift** might be a shortcut, a secret or a chip.

      ## The ladder
      Every skill, total and difficulty has a word. Past either end, you are below Terrible or beyond Legendary.

      {{ladder}}

      ! The dice are gentle, so trust your skill. When it is not enough, spend a @[Chips]{chip}, make a @[Setups]{Setup}
      or @[Teamwork]{call a friend}.

  - _id: fmPageSkills0000
    name: Skills
    text: |
      A hero rates ten skills: one at +4, two at +3, three at +2 and four at +1. The rest are **blank**, and you can
      still roll those at +0. Never flown a plane? No time like the present.

      {{skills}}

      Say what you do first, and the skill will be plain. There is none for scaring people. Loom with Physique, stare
      with Nerve, purr with Charm, or use Contacts and mention who your friends are.

      There is no equipment list, either. You have what somebody like you would have.

  - _id: fmPageActions000
    name: The Four Actions
    text: |
      Whatever mad thing you have in mind, it is one of four. Pick it at the top of the roll panel.

      | Action | When you want to | You roll against |
      | --- | --- | --- |
      | **Overcome** | Get past a lock, a ledge or a doorman. Most rolls are this. | A difficulty |
      | **@[Setups]{Setup}** | Make an opening, worth +2 to someone later. | A difficulty, or your victim's defense |
      | **@[Attack and Defense]{Attack}** | Hurt a body or shake a mind. | The target's defense |
      | **Defend** | Stay in one piece. The attacker's card offers you the button. | The attack |

      When somebody is only trying to beat you to it, with no harm done, the panel calls that a **Contest**. You both
      roll, and the card compares the totals.

      Sometimes the GM asks first. Then a card appears in the chat with a button for your hero.

  - _id: fmPageSetups0000
    name: Setups
    text: |
      Kick over the lamp. Spot the limp. Get him talking about his mother. A **Setup** is a named **+2** that somebody
      can use once.

      1. Click a skill, choose **Setup**, and name it: *Blinded by Flour*. Or click a feature on the scene's card.
      2. Roll. A tie is enough, and so is a miss that you buy with a cost.
      3. On the card, pick who gets the +2. It can be you.

      The holder sees it on their sheet, and their roll panel offers it until they choose to use it. It has to make
      sense for that roll. You can hold several, but **a roll takes only one**.

      Openings close. A Setup made in a fight lasts to the end of the next round, and none outlasts the scene.

      ! No good with a gun? Make Setups for the one who is. Cover, high ground and the right tool are all Setups too,
      unless the GM simply gives you a modifier.

  - _id: fmPageTeamwork00
    name: Teamwork
    text: |
      Two shoulders are better than one, if the door is big enough.

      One hero leads and rolls. Each helper who has **+1 or better in the same skill** adds **+1**, and uses their
      turn to do it.

      Help cannot add more than the lead's own rating. A lead at +2 gains at most +2, and a lead with a blank gains
      nothing, so put your expert in front. A @[Setups]{Setup} can go on top.

      In the roll panel, open **Teamwork** and tick your helpers. Or press **Ask for help**, and let them press
      **I help** on the card.

  - _id: fmPageAttacks000
    name: Attack and Defense
    text: |
      Target a token or pick a name in the panel, then roll. Your target defends from the card, and the damage lands
      by itself.

      **You must beat the defense.** A tie does nothing. The damage is the amount you won by, and **never more than 3**.
      Mooks are different: their hits always deal 1, or 2 if they are armed.

      | The attack is | It harms | Defend with |
      | --- | --- | --- |
      | Physical | Grit | Athletics or Fisticuffs |
      | Mental | Resolve | Nerve |
      | Mental, from something that is not a person | Resolve | Nerve or Occult, unless that horror allows just one |

      Fisticuffs and Shoot make physical attacks, Physique can go either way, and the rest are usually mental. Any skill
      can attack or defend if the GM agrees. An attack has one target, unless the GM allows more.

      **Defending is free.** Do it as often as they come at you, and spend @[Chips]{chips} on it like any other roll.

      ## Full defense
      When the air is full of lead, press **Full defense**. You give up your action, and get +2 on every defense until
      your side's next turn.

  - _id: fmPageChips00000
    name: Chips
    text: |
      Chips are a hero's luck. You start each session with **five**, and everyone can see your pile. One chip buys one
      of these:

      - **+1**, before you roll. Tick **+1 for a chip**.
      - **A reroll** of all four dice, after you have seen them. Press **Reroll for a chip**. The new roll stands, even
        when it is worse, so the button tells you the odds.
      - One use of a **Spend 1** @[Knacks]{Knack}.

      A roll can take one +1 and one reroll. A reroll keeps your bonuses, and the other side keeps its dice. The offer
      lasts until your next action roll, the end of the scene, or the GM closes the card. You can even reroll the defense
      that just laid you out, and find that you never fell.

      ## Getting more
      Only the GM gives chips: for playing up a flaw, for a reckless choice, for a glorious try. There is no limit to
      the pile, but the next session sets it back to five. Spend them. The villains have none.

  - _id: fmPageKnacks0000
    name: Knacks
    text: |
      Anyone can have a skill. Your three **Knacks** are why they put you on the cover. A Knack only ever helps, and it
      needs no roll unless it says so. Click its name on your sheet to use it.

      {{shapes}}

      You say when a +2 Knack applies, by ticking it in the roll panel. A roll takes one, and a @[Setups]{Setup} as well.

      ## Questions
      A **Question** Knack lets you ask the GM something, and the GM owes you a full and useful answer. That answer is
      true from then on. It goes into your **Case file**, under *Established facts*.

      ## Casting
      A **Casting** Knack is the only way to work magic. Press **Work a ritual**, and expect it to take time, ceremony and
      the right conditions. Without the Knack, no roll is high enough. Anyone can roll Occult to recognize magic or to
      resist it.

  - _id: fmPagePools00000
    name: Grit and Resolve
    text: |
      **Grit** is how much your body can take. **Resolve** is how much fear, horror and shame you can stand. Your sheet
      works both out, and the cards keep count.

      | Pool | It is 3, plus half of (rounded down) |
      | --- | --- |
      | Grit | Physique and Athletics together |
      | Resolve | Nerve and Occult together |

      ## No Grit left
      You are **out** of the scene: knocked cold, pinned under a beam, or bundled into a sedan. A hero dies only if the
      whole table agrees.

      ## No Resolve left
      You **break**, and make a bad choice. You are still there and can still act, but you do one thing that you never
      otherwise would. Work it out with the GM, who has the last word. It should cost the group without shaming you.

      ## Getting it back
      When the GM presses **End scene**, each pool regains half of what it is missing, rounded up. **End act** restores
      it all. That goes for a hero at 0, too, who is back on their feet for the next scene.

  - _id: fmPageZones00000
    name: Zones
    text: |
      Nobody measures anything. An action scene is three or four named **zones**: the Gangway, the Hold, the Crane. Drag
      your token to where you are.

      | To | It takes |
      | --- | --- |
      | Step to an adjacent zone | Nothing, once a turn |
      | Cross an obstructed way, or go farther | Your turn, and a roll of Athletics |
      | Hit with a fist | Being in the same zone |
      | Hit with a shot | Being in the same zone or an adjacent one |
      | Make a mental attack | No reach at all |

      You get a warning when you go too far, and the table can always wave it through.

      ## Features
      Every scene has three to five things lying around, begging to be misused. A card lists them when you arrive, and
      again when a fight starts. Click one to make a @[Setups]{Setup} of it.

  - _id: fmPageTurns00000
    name: Turns
    text: |
      Nobody rolls for initiative. **The heroes all act, in any order they like. Then the enemies do.** That is a round.

      On your turn, take a free step if you want one, and do one thing: attack, make a Setup, overcome something, help a
      friend or take full defense. The dock shows who has acted. If your turn needed no roll, press **End turn**.

      Talk it over. The hero who makes the Setup should go before the hero who needs it.

      A fight ends when one side is out or gives up. The enemy always came here to do something besides kill you, so
      find out what it is, and spoil it.

      ## Clocks
      When time matters, the GM puts a **clock** on everyone's screen and ticks off its segments. When it is full, the
      thing that it is named for happens.

  - _id: fmPageOpposition
    name: The Opposition
    text: |
      ## Mooks
      They come by the carload. A group is one token with one head count, and **each point of damage drops one of them**,
      by Grit or by Resolve. A group acts once a round for every four still standing, rounded up. They have two or three
      skills at +2, and their hits deal 1, or 2 if they are armed.

      ## Antagonists
      These have names, one skill at +4, a Knack or two, and 4 to 6 in each pool. They hit as hard as you do. Each has a
      **want**, and a **line** that they will not cross. Learn both, and you may not need your fists. One who runs out of
      Resolve breaks, and the GM says how.

      ## Horrors
      A horror is not a person. Some can be worn down, through 8 to 10 points of a single pool. Others are **immune**
      until you find the one thing that changes that. When a clean hit does nothing, stop shooting and start asking.

      ## Pressures
      A pressure is a horror with nothing to hit: a sound, a cold, a wrongness in the walls. It rolls once a round
      against the Resolve of everyone present, and each hero defends separately. Do what you came for, and get out.

  - _id: fmPageOptions000
    name: Optional Rules
    text: |
      The GM switches these on in the game's settings. They all start off.

      ## First-session mode
      Four fewer things to remember. Setups last the whole scene, teamwork has no cap, nothing warns about reach or
      movement, and ending a scene restores everything.

      ## Popcorn turns
      There are no sides. The GM picks who opens, and whoever has just acted presses **Goes next** on someone who has
      not. The last to act picks who opens the next round, from everyone. Save this for old hands.

      ## Conceding
      Before the dice, press **Concede** and say how you lose and at what price. If the GM accepts, you leave the
      conflict with two more chips. It is never a way to win.

      ## Wounds
      When a hit would deal 2 or 3, press **Take a wound instead** and name it: *Cracked Ribs*. You take no damage. A
      wound never changes a roll, but it stays true until the GM clears it, and you have room for only two.
