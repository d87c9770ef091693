- _id: d20Warden0000000
  name: Warden
  type: class
  img: items/class
  system:
    description: <p>You stand where the road is narrowest.</p>
    modifiers: [{ target: vitality, value: 6 }, { target: critical, value: 1, level: 5 }]
    abilities:
      - { name: Dig In, cost: quick, temporary: 1d4 + 2, text: You set your feet and take a breath. }
      - name: Wide Sweep
        level: 3
        cost: full
        aim: many
        method: attack
        skill: blades
        addsEssence: true
        packets: [{ formula: 1d10, type: slashing }]
        text: One swing at everyone within reach.
- _id: d20Glyphwright00
  name: Glyphwright
  type: class
  img: items/class
  system:
    description: <p>You write on the air, and it does as it is told.</p>
    caster: full
    prepares: 4
    spheres: { arcane: true }
    modifiers: [{ target: mana, value: 4 }]
    abilities:
      - { name: Hasty Sigil, cost: reaction, condition: Sigiled, modifiers: [{ target: evasion, value: 2 }], duration: 1, text: A scrawl in the air turns the next blows aside. }
- _id: d20Lampkeeper000
  name: Lampkeeper
  type: class
  img: items/class
  system:
    description: <p>You carry a flame from a shrine that is no longer there.</p>
    caster: full
    prepares: 3
    spheres: { divine: true }
    modifiers: [{ target: mana, value: 2 }, { target: vitality, value: 2 }]
- _id: d20Fenwalker0000
  name: Fenwalker
  type: class
  img: items/class
  system:
    description: <p>You know which tussocks will bear weight.</p>
    caster: half
    prepares: 1
    spheres: { primal: true }
    modifiers: [{ target: speed, value: 5 }]
    abilities:
      - { name: Go to Ground, cost: quick, condition: Hiding, text: "With cover at hand, you drop out of sight." }
- _id: d20Lowlander0000
  name: Lowlander
  type: ancestry
  img: items/ancestry
  system:
    modifiers: [{ target: fortune, value: 1 }, { target: "skill:influence", value: 2, level: 5 }, { target: soul, value: 1, level: 10 }]
    abilities:
      - { name: Market Luck, cost: passive, text: Your Fortune is 1 higher. }
      - { name: Cousins Everywhere, cost: passive, text: You have +2 to Influence. }
      - { name: Deep Roots, cost: passive, text: Your Soul is 1 higher. }
- _id: d20Delver0000000
  name: Delver
  type: ancestry
  img: items/ancestry
  system:
    modifiers: [{ target: "resistant:poison" }, { target: reduction, value: 1, level: 5 }, { target: body, value: 1, level: 10 }]
    abilities:
      - { name: Raised on Bad Air, cost: passive, text: You resist poison. }
      - { name: Slate Skin, cost: passive, text: You have damage reduction 1. }
      - { name: Pit Prop, cost: passive, text: Your Body is 1 higher. }
- _id: d20Reedkin000000
  name: Reedkin
  type: ancestry
  img: items/ancestry
  system:
    modifiers: [{ target: "skill:attention", value: 1 }, { target: evasion, value: 1, level: 5 }, { target: mind, value: 1, level: 10 }]
    abilities:
      - { name: Long Ears, cost: passive, text: You have +1 to Attention. }
      - { name: Bend with the Wind, cost: passive, text: Your EC is 1 higher. }
      - { name: Old Water, cost: passive, text: Your Mind is 1 higher. }
- _id: d20ElbowStrike00
  name: Elbow Strike
  type: feat
  img: items/feat
  system:
    abilities:
      - cost: attack
        aim: one
        method: attack
        skill: brawling
        hindrance: unhindered
        packets: [{ formula: 1d4, type: bludgeoning }]
        text: Unhindered, so it neither takes nor adds to the penalty for further attacks.
- _id: d20SureFooted000
  name: Sure-Footed
  type: feat
  img: items/feat
  system: { modifiers: [{ target: "skill:balance", value: 2 }] }
