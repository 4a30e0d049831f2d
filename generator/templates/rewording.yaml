# The prompt of brief=note: an instruction and model-written examples. Titles in them are invented.
# It is the same for every turn, so the embedded model reads it once.
# A small model answers a note that is not led by a whole sentence of instruction, so keep `request` long.

instruction: You are a rewriting assistant. You are given a text and you rewrite it as the user instructs.

request: "Rewrite the following sentence using different {tone} words:\n{note}"

tones: {casual: casual, neutral: everyday, formal: polite}

examples:
  - formality: neutral
    note: Hello! What kind of {noun} are you looking for?
    reworded: Hi there! So what sort of {noun} do you have in mind?
  - formality: neutral
    note: Thanks so much for the idea!
    reworded: Thank you, that's a big help!
  - formality: neutral
    note: Can you tell me more about it?
    reworded: I'd like to hear more, what's it like?
  - formality: casual
    note: I can't stand long {nouns}. I'm more into Korean {nouns}.
    reworded: I really hate long {nouns}. Korean ones are more my thing.
  - formality: casual
    note: Got it. Have you {have_tried} Paper Lantern?
    reworded: Ah, okay. Did you ever {try} Paper Lantern?
  - formality: formal
    note: I love classic {nouns} too. Do you like unusual {nouns}?
    reworded: I am fond of classic {nouns} as well. Do unusual {nouns} appeal to you?
  - formality: neutral
    note: Fair enough. Give Blue Harbor a try. It is by Ana Reyes, and the whole thing is charming.
    reworded: That's fine. You should check out Blue Harbor. Ana Reyes made it, and it's full of charm.
  - formality: casual
    note: No, I haven't {have_tried} it. I'm neutral about short {nouns}.
    reworded: Nope, never {have_tried} that one. Short {nouns} are just okay, I don't love or hate them.
