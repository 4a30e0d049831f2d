# Where, how and in what mood people talk. Numbers beside names are relative weights.
# A scene ties the medium, the place, the acquaintance and the formality together, so that they fit.
# A file of your own need only list the keys that it changes.

ages: {18: 3, 25: 4, 35: 3, 45: 2, 55: 1.5, 65: 1} # each band runs to the next; the last to 80

genders:
  woman: {weight: 48}
  man: {weight: 48}
  non-binary: {weight: 4}

scenes:
  - weight: 5
    medium: web chat
    locations: {at home: 5, at work: 2, in a cafe: 1, on the train: 1}
    familiarity: {strangers: 4, acquaintances: 1}
    formality: {casual: 5, neutral: 4, formal: 1}
  - weight: 3
    medium: text messages
    locations: {at home: 4, on the bus: 2, at work: 1, on campus: 1, in a waiting room: 1}
    familiarity: {friends: 3, acquaintances: 1}
    formality: {casual: 6, neutral: 1}
  - weight: 0.8
    medium: phone call
    locations: {at home: 4, out on a walk: 2}
    familiarity: {friends: 1}
    formality: {casual: 3, neutral: 1}
  - weight: 0.7
    medium: phone call
    locations: {at home: 4, out on a walk: 1}
    familiarity: {acquaintances: 1, strangers: 1}
    formality: {casual: 1, neutral: 3, formal: 1.5}
  - weight: 1
    medium: face to face
    locations: {in a shop: 1}
    familiarity: {strangers: 3, acquaintances: 1}
    formality: {casual: 1, neutral: 3, formal: 2}
  - weight: 1
    medium: face to face
    locations: {in a cafe: 2, at work: 1, on campus: 1}
    familiarity: {friends: 2, acquaintances: 1}
    formality: {casual: 4, neutral: 1}

# `together`: both are in the same place, so the person does not say where they are.
media:
  web chat: {spoken: false}
  text messages: {spoken: false}
  phone call: {spoken: true}
  face to face: {spoken: true, together: true}

youngest_at: {on campus: 17, at work: 18}
oldest_at: {on campus: 29, at work: 66}

# Trust at the start.
familiarity: {strangers: 0, acquaintances: 0.1, friends: 0.2}

# `patience` multiplies how long the person stays. `says` is their answer to "How are you?".
emotions:
  content:
    weight: 4
    says:
      - {says: "(I am doing well|I'm good|I am good|I'm doing great|Pretty good), (thanks|thank you|thanks for asking).", reply: "(Good|Glad) to hear (it|that)."}
      - {says: "(I can't complain|Not bad at all), (thanks|it's been a quiet day).", reply: "That's good to hear."}
  cheerful:
    weight: 2
    patience: 1.2
    says:
      - {says: "I'm (great|really good), it's been a nice (day|week).", reply: "(I love hearing that|That's great to hear)."}
      - {says: "I got some good news today, so I'm in a great mood.", reply: "(Congratulations|Good for you)!"}
  tired:
    weight: 2
    patience: 0.85
    says:
      - {says: "I'm (pretty tired|worn out), it's been a long (day|week).", reply: "(Sounds like you need a break|I hope you get some rest soon)."}
      - {says: "I'm a bit sleepy, I was up (late|early).", reply: "(I'll keep this easy, then|I hope you get an early night)."}
  stressed:
    weight: 1
    patience: 0.7
    says:
      - {says: "I'm (a bit|pretty) stressed, there's a lot going on.", reply: "(Sorry to hear that|That sounds rough)."}
      - {says: "My day has been (hectic|a mess) so far.", reply: "(I hope it calms down soon|I'm sorry it's been so busy)."}
  bored:
    weight: 1.5
    says:
      - {says: "I'm (so|a little) bored today.", reply: "(We can fix that|I know that feeling)."}
      - {says: "I'm okay, it's just a (slow|dull) day.", reply: "(We all get those days|I hope it picks up)."}
  low:
    weight: 0.7
    patience: 0.9
    says:
      - {says: "(I've been better|I'm a bit down today), to be honest.", reply: "(I'm sorry to hear that|I hope things look up soon)."}

# `length` scales the number of questions and the person's patience.
durations:
  short: {weight: 2.5, length: 0.55, says: "I (only have a few minutes|don't have long)."}
  medium: {weight: 5, length: 1}
  long: {weight: 2.5, length: 1.45, says: "I'm (in no hurry|not in a rush)."}

# `odds` is the chance that the recommender shares a view that the person states.
agreements:
  like-minded: {weight: 6, odds: 1}
  partly agree: {weight: 3, odds: 0.75}
  often differ: {weight: 1, odds: 0.35}

# Habits of speech. `hint` goes to a model that composes; `before` is put in front of some notes.
natural_features:
  fillers:
    chance: 0.5
    spoken: true
    hint: an occasional filler such as "um" or "I mean"
    before: ["Um,", "Well,", "Uh,"]
  pauses:
    chance: 0.2
    formality: [casual, neutral]
    hint: trails off now and then
    before: ["Hmm...", "Oh..."]
  slang:
    chance: 0.4
    formality: [casual]
    oldest: 40
    hint: a little everyday slang
    before: ["Man,", "Oh man,"]
  abbreviations:
    chance: 0.35
    spoken: false
    formality: [casual]
    oldest: 45
    hint: a chat abbreviation here and there
    before: ["Tbh", "Ngl,"]
  candour:
    chance: 0.25
    hint: sometimes opens with "honestly" or the like
    before: ["Honestly,", "To be honest,"]

# What people say when they drift off topic, and what a sociable listener answers. A `personal` remark tells of
# their household, work or habits, so nobody with a description of their own makes it.
asides:
  - {personal: true, locations: [at home], says: "My cat just (knocked a plant off the shelf|climbed onto my lap).", reply: "(Ha, cats do as they please|That sounds just like a cat)."}
  - {personal: true, locations: [at home], says: "My dog (won't stop barking at the neighbors|keeps begging for a walk).", reply: "(Ha, say hi to your dog for me|Someone wants attention)."}
  - {personal: true, locations: [at home], says: "My neighbors have been drilling (all day|since seven).", reply: "(That sounds very annoying|I hope they stop soon)."}
  - {locations: [at home], says: "I just remembered I left (the laundry in the machine|dinner in the oven).", reply: "(Ha, that happens to everyone|Good thing you remembered)."}
  - {locations: [at home], says: "I'm still waiting for a package that was due (yesterday|last week).", reply: "I hope it turns up soon."}
  - {personal: true, locations: [at home], genders: [woman], youngest: 28, oldest: 50, says: "My kids are shouting for their mom again.", reply: "Ha, you have your hands full."}
  - {personal: true, locations: [at home], genders: [man], youngest: 28, oldest: 50, says: "My kids are shouting for their dad again.", reply: "Ha, you have your hands full."}
  - {personal: true, locations: [at work], says: "I have a meeting later that I (haven't prepared for|am dreading).", reply: "Good luck with the meeting."}
  - {personal: true, locations: [at work], says: "Someone in the office (brought in cake|keeps stealing my mug).", reply: "Ha, that's office life for you."}
  - {locations: [on the bus, on the train], says: "We've been stuck at the same stop for (ten|twenty) minutes.", reply: "I hope you get moving soon."}
  - {locations: [on the bus, on the train], says: "The person next to me is (snoring|singing out loud).", reply: "Ha, the joys of public transit."}
  - {locations: [in a cafe], says: "It's so (loud|crowded) in this cafe today.", reply: "It must be the busy hour."}
  - {personal: true, locations: [on campus], says: "I have (an exam|an essay due) on Friday and I haven't started working.", reply: "Good luck, you still have time."}
  - {locations: [out on a walk], says: "It has just started to rain and I have no umbrella.", reply: "Oh no, I hope you find some cover."}
  - {locations: [in a waiting room], says: "My appointment was meant to start half an hour ago.", reply: "I hope they call you soon."}
  - {locations: [in a shop], says: "It took me forever to find (parking|this shop) today.", reply: "Sorry about that, I'm glad you made it."}
  - {personal: true, youngest: 58, genders: [woman], says: "I became a grandmother last month.", reply: "Congratulations, that's great news!"}
  - {personal: true, youngest: 58, genders: [man], says: "I became a grandfather last month.", reply: "Congratulations, that's great news!"}
  - {personal: true, youngest: 67, says: "I've been busier than ever since I retired.", reply: "Ha, I hear that a lot."}
  - {personal: true, oldest: 30, says: "My roommate ate my leftovers again.", reply: "Ha, that's hard to forgive."}
  - {personal: true, oldest: 55, says: "I start a new job (next week|on Monday).", reply: "(Congratulations on the new job|Good luck on your first day)!"}
  - {personal: true, says: "I'm moving (next month|soon) and I haven't packed a thing.", reply: "Good luck, moving is hard work."}
  - {says: "I (skipped lunch|forgot to eat) and I'm starving.", reply: "You should get some food after this."}
  - {says: "The weather has been (awful|so strange) all week.", reply: "I hope it clears up soon."}
  - {personal: true, says: "I (took up running|joined a gym) this month and my legs are killing me.", reply: "Good for you, it gets easier."}
  - {personal: true, says: "I just booked a trip to (the coast|the mountains) and I can't stop thinking about it.", reply: "That sounds like a nice trip."}
  - {personal: true, says: "It's my (brother's|best friend's) birthday tomorrow and I have no present yet.", reply: "Uh oh, you still have a day."}
  - {personal: true, says: "I've been trying to learn (to bake bread|the guitar) and it's going badly.", reply: "Keep at it, everyone starts that way."}
