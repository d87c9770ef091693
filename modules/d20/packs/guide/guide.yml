- _id: d20Guide00000000
  name: Playing the d20 game
  pages:
    - _id: d20PageStart0000
      name: Start here
      text: |
        ## A first fight

        1. Drag characters from the **d20 Characters** compendium onto a scene.
        2. On each one's sheet, the GM picks its player beside **Edit**.
        3. Drag on some **d20 Creatures**. Two Ditch Goblins and a Barrow Guard suit four characters.
        4. The GM presses **Start a fight** in the bar at the foot of the screen. Initiative rolls itself.

        The bar says whose turn it is and how many points they have. **Actions** has everything that they can do, with its
        cost. The card in the chat does the sums and applies the result. The GM can undo it.

        ## Rolling a skill

        Click it. You roll a d20 and add the skill's essence and your training, and succeed if you meet the DC. The window
        shows your exact chance. With **advantage** you keep the better of two dice, and with **disadvantage** the worse; one
        of each cancels. A skill marked ▾ is neither trained nor innate, so it has disadvantage.

        The same window starts a **contest** with someone else. A **hidden** roll keeps its number from the table until the GM
        reveals it, and only the GM knows of a **secret** one.
    - _id: d20PageTurns0000
      name: Turns
      text: |
        The best initiative goes first, and then the sides take turns, each in its own order. A turn has 3 action points, and
        ends when they are gone or when you press **End turn**.

        | Points | For |
        |---|---|
        | 0 | A free ability, or the turn's first half action, such as drawing a weapon. A second makes the pair cost 1. |
        | 1 | Moving your speed, an attack, a quick ability, or handling an object |
        | 2 | An ability or a spell |
        | 3 | A full ability |

        Your second attack in a turn is at −5, and your third at −10.

        End your turn with a point in hand, and you can **react** once before your next, though never twice in one round.
        When an enemy gives you an opening, click your weapon as usual.
    - name: Attacks and harm
      text: |
        | The attack's total | Result |
        |---|---|
        | Below the target's EC | A miss |
        | From EC to below AC | A glancing hit, which loses as much damage as AC is above 10 |
        | AC or more | Full damage |

        A natural 20 is a full hit and a **critical**, which adds the most that the weapon's or spell's dice could show. Any hit
        on someone paralyzed or unconscious is critical too.

        Immunity, resistance, vulnerability and damage reduction then apply, in that order. Temporary Vitality is lost first.
        At 0 Vitality you are **dying**, and the GM says what happens next. Any healing brings you back.
    - name: Magic and rest
      text: |
        Prepare spells on your sheet, outside a fight. A spell costs its level in Mana. Some can be **upcast** at a higher level
        for more effect. A **ritual** costs nothing, but takes its full time and your **concentration**, which holds one thing at
        a time.

        The GM's **Tools** have the long rest and downtime. A long rest takes 8 hours, once in 16. It gives back Mana equal to
        your Spirit and Vitality up to twice your level, or all of your Vitality in a safe place.
