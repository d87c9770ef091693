- _id: d20MarenHolt0000
  name: Maren Holt
  type: character
  img: characters/maren
  prototypeToken: &token
    actorLink: true
    disposition: 1
    displayName: 30
    displayBars: 50
    lockRotation: true
    sight: { enabled: true, range: 100 }
    bar1: { attribute: vitality }
    bar2: { attribute: mana }
  items: [d20Warden0000000, d20Lowlander0000, d20ElbowStrike00, d20Greatsword000, d20ArmingSword00, d20RoundShield00, d20MailShirt0000, d20Knapsack00000, d20Rope000000000]
  system:
    level: 3
    numbers: { body: 3, mind: 0, soul: 1, spirit: 1, fortune: 0, vitality: 24, evasion: 11, armor: 11 }
    skillPoints: 12
    training: { blades: 4, brawling: 2, fortitude: 3, willpower: 1, attention: 1, influence: 1 }
    play:
      worn: [d20Greatsword000, d20MailShirt0000, d20Knapsack00000]
      packed: [{ item: d20Rope000000000, container: d20Knapsack00000 }]
    story:
      concept: The last guard of a bridge that washed away
      want: A post worth keeping
      need: To leave one before it falls
      hooks: Still carries the toll box, and somebody wants what is in it
      traits: Counts the exits aloud
      ideals: Everybody crosses
      bonds: Tobrin pulled her out of the river
      flaws: Will not be the first to step back
- _id: d20IlvaneQuill00
  name: Ilvane Quill
  type: character
  img: characters/ilvane
  prototypeToken: *token
  items: [d20Glyphwright00, d20Reedkin000000, d20AshStaff00000, d20Dagger0000000, d20SootyRing0000, d20RimeNeedle000, d20EmberLance000, d20KilnBreath000, d20OwlsEye000000, d20StillTheLimbs]
  system:
    level: 3
    numbers: { body: 0, mind: 3, soul: 1, spirit: 4, fortune: 1, vitality: 18, mana: 5, evasion: 12, armor: 12 }
    skillPoints: 12
    training: { magic: 3, history: 3, inspection: 2, psyche: 2, balance: 1, bludgeons: 1 }
    play:
      worn: [d20AshStaff00000]
      prepared: [d20RimeNeedle000, d20EmberLance000, d20KilnBreath000, d20OwlsEye000000]
    story:
      concept: A copyist who corrected the wrong book
      want: To read the last page
      need: To let a mistake stand
      hooks: The ring came through the fire that the library did not
      traits: Mouths other people's spelling
      ideals: Get it right, then get it done
      bonds: Owes Sedge for a winter's lodging
      flaws: Cannot pass an inscription
- _id: d20TobrinAsh0000
  name: Tobrin Ash
  type: character
  img: characters/tobrin
  prototypeToken: *token
  items: [d20Lampkeeper000, d20Delver0000000, d20Warhammer0000, d20RoundShield00, d20MailShirt0000, d20Handcart00000, d20KnitFlesh0000, d20HearthWard000, d20NoonBell00000, d20OwlsEye000000]
  system:
    level: 3
    numbers: { body: 2, mind: 1, soul: 3, spirit: 3, fortune: 0, vitality: 22, mana: 4, evasion: 10, armor: 10 }
    speeds: { walk: 25 }
    skillPoints: 12
    training: { magic: 3, bludgeons: 3, empathy: 2, willpower: 2, fortitude: 2 }
    play:
      worn: [d20Warhammer0000, d20RoundShield00, d20MailShirt0000]
      prepared: [d20KnitFlesh0000, d20HearthWard000, d20NoonBell00000]
    story:
      concept: A mine's chaplain, looking for the rest of the shift
      want: Eleven names accounted for
      need: To grieve for them
      hooks: One of the eleven has been seen at a fair
      traits: Knocks on every beam
      ideals: Nobody is left in the dark
      bonds: Maren listens, and never says it was not his fault
      flaws: Gives away what the party needs
- _id: d20Sedge00000000
  name: Sedge
  type: character
  img: characters/sedge
  prototypeToken: *token
  items: [d20Fenwalker0000, d20Reedkin000000, d20SureFooted000, d20HuntingBow000, d20Dagger0000000, d20LeatherCoat00, d20Arrows0000000, d20BriarSnare000]
  system:
    level: 3
    numbers: { body: 3, mind: 1, soul: 0, spirit: 2, fortune: 2, vitality: 22, mana: 3, evasion: 13, armor: 12 }
    speeds: { swim: 20 }
    skillPoints: 12
    training: { bows: 3, blades: 2, sneak: 3, attention: 1, navigation: 2, magic: 1 }
    play:
      worn: [d20HuntingBow000, d20LeatherCoat00]
      prepared: [d20BriarSnare000]
    story:
      concept: An eel poacher turned guide
      want: The fen left undrained
      need: Somewhere else to belong, in case it is not
      hooks: The witch of the fen calls Sedge "nephew"
      traits: Answers a question a mile later
      ideals: Take what you can carry, and no more
      bonds: Ilvane is teaching Sedge to read the notices
      flaws: Lies about distances
