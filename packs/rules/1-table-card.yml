_id: fmTableCard00000
name: Table Card
pages:
  - name: All You Need to Know
    text: |
      **Say what you do. If the GM wants dice, click a skill.** The card does the sums.

      {{outcomes}}

      ## Five chips, so spend them
      One chip buys **+1** before the dice, a **reroll** after them, or one use of a *Spend 1* Knack.

      ## Four things to do with dice
      - **Overcome** whatever is in your way.
      - Make a **Setup**: a named +2 that you or a friend can use once.
      - **Attack**, for up to 3 damage. You have to beat the defense.
      - **Defend** when a card asks you to. It is free.

      ## When it hurts
      With no **Grit** left, you are out of the scene. With no **Resolve**, you make a bad choice. Half of what you
      have lost comes back between scenes.

      ## In a fight
      Heroes go first, in any order. Take one free step to the next zone, and do one thing. Stuck? Make a Setup of the
      scenery, or help a friend.
