- _id: d20RimeNeedle000
  name: Rime Needle
  type: spell
  img: items/frost
  system:
    level: 0
    spheres: { arcane: true, primal: true }
    abilities:
      - { aim: one, method: attack, skill: magic, packets: [{ formula: 1d8, type: cold }], text: A sliver of ice flies up to 60 feet. }
- _id: d20EmberLance000
  name: Ember Lance
  type: spell
  img: items/ray
  system:
    level: 2
    spheres: { arcane: true }
    upcastFormula: 1d6
    abilities:
      - { aim: one, method: attack, skill: magic, packets: [{ formula: 3d6, type: fire }], text: A rod of white-hot cinders strikes within 90 feet. }
- _id: d20KilnBreath000
  name: Kiln Breath
  type: spell
  img: items/burst
  system:
    level: 2
    spheres: { arcane: true, primal: true }
    upcastFormula: 1d6
    abilities:
      - aim: many
        method: defense
        skill: magic
        defense: balance
        halfOnSuccess: true
        packets: [{ formula: 2d6, type: fire }]
        text: Heat rolls over everyone in a cone 15 feet long.
- _id: d20StillTheLimbs
  name: Still the Limbs
  type: spell
  img: items/web
  system:
    level: 3
    spheres: { arcane: true, divine: true }
    concentration: true
    abilities:
      - aim: one
        method: defense
        skill: magic
        defense: willpower
        condition: Paralyzed
        duration: 1
        text: Someone within 30 feet forgets how to move. Every hit on them is critical.
- _id: d20OwlsEye000000
  name: Owl's Eye
  type: spell
  img: items/sight
  system:
    level: 2
    spheres: { arcane: true, divine: true, primal: true }
    ritual: 10
    upcastText: Each further level lets them see 30 feet farther in the dark.
    abilities:
      - aim: one
        condition: Owl-eyed
        modifiers: [{ target: "skill:attention", value: 4 }]
        duration: 2
        unit: hours
        text: Someone you touch sees 30 feet in the dark, and misses little.
- _id: d20KnitFlesh0000
  name: Knit Flesh
  type: spell
  img: items/healing
  system:
    level: 1
    spheres: { divine: true, primal: true }
    upcastFormula: 1d8
    abilities:
      - { aim: one, healing: 1d8 + 3, text: A wound closes under your hand. It brings back the dying. }
- _id: d20HearthWard000
  name: Hearth Ward
  type: spell
  img: items/ward
  system:
    level: 1
    spheres: { divine: true }
    concentration: true
    upcastFormula: "3"
    abilities:
      - aim: one
        temporary: "4"
        condition: Warded
        modifiers: [{ target: armor, value: 2 }]
        duration: 10
        unit: minutes
        text: The warmth of home settles on someone within 30 feet.
- _id: d20NoonBell00000
  name: Noon Bell
  type: spell
  img: items/sun
  system:
    level: 1
    spheres: { divine: true }
    upcastFormula: 1d6
    abilities:
      - { aim: one, method: attack, skill: magic, defense: willpower, packets: [{ formula: 2d6, type: radiant }], text: One clear note that armor does not muffle. }
- _id: d20BriarSnare000
  name: Briar Snare
  type: spell
  img: items/thorns
  system:
    level: 1
    spheres: { primal: true }
    upcastFormula: 1d4
    abilities:
      - aim: one
        method: defense
        skill: magic
        defense: balance
        packets: [{ formula: 1d4, type: piercing }]
        condition: Snared
        modifiers: [{ target: speed, value: -20 }, { target: evasion, value: -2 }]
        duration: 1
        text: Thorns loop the ankles of someone within 40 feet.
