- _id: d20ArmingSword00
  name: Arming Sword
  type: gear
  img: items/sword
  system:
    slot: hands
    bulk: 2
    abilities:
      - { cost: attack, aim: one, method: attack, skill: blades, addsEssence: true, packets: [{ formula: 1d8, type: slashing }] }
- _id: d20Greatsword000
  name: Greatsword
  type: gear
  img: items/greatsword
  system:
    slot: hands
    twoHanded: true
    bulk: 4
    abilities:
      - { cost: attack, aim: one, method: attack, skill: blades, addsEssence: true, packets: [{ formula: 2d6, type: slashing }] }
- _id: d20Dagger0000000
  name: Dagger
  type: gear
  img: items/dagger
  system:
    slot: hands
    abilities:
      - { cost: attack, aim: one, method: attack, skill: blades, threshold: 19, addsEssence: true, packets: [{ formula: 1d4, type: piercing }], text: Critical on a 19 or 20. }
- _id: d20HuntingBow000
  name: Hunting Bow
  type: gear
  img: items/bow
  system:
    slot: hands
    twoHanded: true
    bulk: 2
    abilities:
      - { cost: attack, aim: one, method: attack, skill: bows, addsEssence: true, packets: [{ formula: 1d6, type: piercing }], text: Reaches 100 feet. }
- _id: d20Warhammer0000
  name: Warhammer
  type: gear
  img: items/hammer
  system:
    slot: hands
    bulk: 2
    abilities:
      - { cost: attack, aim: one, method: attack, skill: bludgeons, addsEssence: true, packets: [{ formula: 1d8, type: bludgeoning }] }
- _id: d20AshStaff00000
  name: Ash Staff
  type: gear
  img: items/staff
  system:
    slot: hands
    bulk: 2
    abilities:
      - { cost: attack, aim: one, method: attack, skill: bludgeons, addsEssence: true, packets: [{ formula: 1d6, type: bludgeoning }] }
- _id: d20Spear00000000
  name: Spear
  type: gear
  img: items/spear
  system:
    slot: hands
    bulk: 2
    abilities:
      - { cost: attack, aim: one, method: attack, skill: blades, addsEssence: true, packets: [{ formula: 1d6, type: piercing }] }
- _id: d20Gatepost00000
  name: Uprooted Gatepost
  type: gear
  img: items/club
  system:
    slot: hands
    twoHanded: true
    bulk: 12
    abilities:
      - { cost: attack, aim: one, method: attack, skill: bludgeons, addsEssence: true, packets: [{ formula: 1d10, type: bludgeoning }] }
- _id: d20MailShirt0000
  name: Mail Shirt
  type: gear
  img: items/mail
  system: { slot: body, bulk: 5, modifiers: [{ target: armor, value: 4 }, { target: "skill:sneak", value: -2 }] }
- _id: d20LeatherCoat00
  name: Leather Coat
  type: gear
  img: items/leather
  system: { slot: body, bulk: 3, modifiers: [{ target: armor, value: 2 }] }
- _id: d20RoundShield00
  name: Round Shield
  type: gear
  img: items/shield
  system: { slot: hands, bulk: 3, modifiers: [{ target: evasion, value: 1 }, { target: armor, value: 1 }] }
- _id: d20Knapsack00000
  name: Knapsack
  type: gear
  img: items/pack
  system: { slot: back, capacity: 8 }
- _id: d20Rope000000000
  name: Rope
  type: gear
  img: items/rope
  system: { bulk: 2, description: "<p>Fifty feet of tarred hemp.</p>" }
- _id: d20Arrows0000000
  name: Arrows
  type: gear
  img: items/arrows
  system: { quantity: 20, bulk: 0 }
- _id: d20SootyRing0000
  name: Sooty Ring
  type: gear
  img: items/ring
  system:
    slot: fingers
    bulk: 0
    identified: false
    modifiers: [{ target: "resistant:fire" }]
    description: <p>The soot never rubs off, and flames lean away from it.</p>
- _id: d20Handcart00000
  name: Handcart
  type: gear
  img: items/cart
  system: { vehicle: true, bulk: 20, capacity: 60 }
