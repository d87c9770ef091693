- _id: d20DitchGoblin00
  name: Ditch Goblin
  type: creature
  img: creatures/goblin
  prototypeToken: &token
    actorLink: false
    disposition: -1
    displayName: 30
    displayBars: 40
    lockRotation: true
    bar1: { attribute: vitality }
    bar2: { attribute: mana }
  items: [d20Spear00000000, d20Dagger0000000]
  system:
    level: 1
    numbers: { body: 1, mind: 0, soul: -1, vitality: 12, evasion: 12, armor: 13 }
    training: { blades: 4, sneak: 5, balance: 3, attention: 2 }
    play: { worn: [d20Spear00000000] }
    biography: <p>It waits under the road for a cart to lose a wheel, and runs when it is the last one standing.</p>
- _id: d20MoorWolf00000
  name: Moor Wolf
  type: creature
  img: creatures/wolf
  prototypeToken: *token
  items:
    - _id: d20WolfBite00000
      name: Bite
      type: ability
      img: items/bite
      system:
        abilities:
          - cost: attack
            aim: one
            method: attack
            skill: brawling
            head: true
            addsEssence: true
            packets: [{ formula: 1d8, type: piercing }]
            condition: Hamstrung
            modifiers: [{ target: speed, value: -10 }]
            duration: 1
            text: A head attack, so once a turn.
    - _id: d20WolfClaws0000
      name: Claws
      type: ability
      img: items/ability
      system:
        abilities: [{ cost: attack, aim: one, method: attack, skill: brawling, addsEssence: true, packets: [{ formula: 1d4, type: slashing }] }]
  system:
    level: 2
    numbers: { body: 2, mind: -3, soul: 0, vitality: 16, evasion: 13, armor: 13 }
    speeds: { walk: 45 }
    slots: { hands: 0, fingers: 0 }
    training: { brawling: 5, attention: 5, sneak: 4, balance: 4 }
    biography: <p>It lames whoever is slowest, and waits for the others to go on without them.</p>
- _id: d20BarrowGuard00
  name: Barrow Guard
  type: creature
  img: creatures/guard
  prototypeToken: *token
  items: [d20ArmingSword00, d20MailShirt0000]
  system:
    level: 3
    numbers: { body: 2, mind: -2, soul: -2, vitality: 26, evasion: 12, armor: 12 }
    speeds: { walk: 25 }
    training: { blades: 5, fortitude: 4, psyche: 3 }
    susceptibilities: { poison: immune, piercing: resistant, bludgeoning: vulnerable, radiant: vulnerable }
    play: { worn: [d20ArmingSword00, d20MailShirt0000] }
    biography: <p>Bones in good mail. Nobody has told it that the king it guards was carried off by antiquaries.</p>
- _id: d20CinderImp0000
  name: Cinder Imp
  type: creature
  img: creatures/cinder
  prototypeToken: *token
  items:
    - _id: d20ImpPinch00000
      name: Scorching Pinch
      type: ability
      img: items/flame
      system:
        abilities:
          - cost: attack
            aim: one
            method: attack
            skill: brawling
            packets: [{ formula: 1d4 + 1, type: slashing }, { formula: 1d4, type: fire, rider: true }]
    - d20KilnBreath000
  system:
    level: 2
    numbers: { body: 1, mind: 1, soul: 0, vitality: 13, mana: 2, evasion: 14, armor: 14, reduction: 2 }
    speeds: { walk: 20, fly: 30 }
    training: { brawling: 4, magic: 2, balance: 5 }
    susceptibilities: { fire: resistant, cold: vulnerable }
    biography: <p>What is left when a forge is put out in anger. It has one good breath in it.</p>
- _id: d20FenWitch00000
  name: Fen Witch
  type: creature
  img: creatures/witch
  prototypeToken: *token
  items: [d20AshStaff00000, d20RimeNeedle000, d20BriarSnare000, d20StillTheLimbs, d20KnitFlesh0000]
  system:
    level: 4
    numbers: { body: 0, mind: 3, soul: 2, spirit: 4, vitality: 28, mana: 7, evasion: 12, armor: 12 }
    speeds: { swim: 30 }
    training: { magic: 5, bludgeons: 2, willpower: 5, psyche: 4, attention: 4, influence: 4 }
    play: { worn: [d20AshStaff00000] }
    biography: <p>She would rather bargain, and holds one of you still so that the rest will listen.</p>
- _id: d20TollOgre00000
  name: Toll Ogre
  type: creature
  img: creatures/ogre
  prototypeToken: *token
  items:
    - d20Gatepost00000
    - _id: d20OgreStamp0000
      name: Stamp
      type: ability
      img: items/ability
      system:
        abilities:
          - cost: full
            aim: many
            method: defense
            defense: fortitude
            dc: 13
            halfOnSuccess: true
            packets: [{ formula: 2d6, type: thunder }]
            text: The ground jumps under everyone within 10 feet.
    - _id: d20OgreBoulder00
      name: Thrown Milestone
      type: ability
      img: items/ability
      system:
        abilities:
          - { cost: ability, aim: one, method: attack, skill: brawling, hindrance: hindered, addsEssence: true, packets: [{ formula: 2d8, type: bludgeoning }], text: "Hindered, so it has disadvantage." }
  system:
    level: 5
    numbers: { body: 4, mind: -2, soul: -1, vitality: 55, evasion: 9, armor: 14, reduction: 1 }
    training: { bludgeons: 6, brawling: 6, fortitude: 7 }
    play: { worn: [d20Gatepost00000] }
    biography: <p>It saw a man take money at a gate once, and has kept the gate.</p>
