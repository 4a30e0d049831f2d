# The prompt of brief=note: an instruction and model-written examples. Titles in them are invented.
# It is the same for every turn, so the embedded model reads it once.
# A small model answers a note that is not led by a whole sentence of instruction, so keep `request` long.

instruction: You are a rewriting assistant. You are given a text and you rewrite it as the user instructs.

request: "Rewrite the following sentence using different {tone} words:\n{note}"

tones: {casual: casual, neutral: simple, formal: polite}

examples:
  - formality: neutral
    note: Hello! What kind of {noun} are you looking for?
    reworded: Hi there! So what type of {noun} do you have in mind?
  - formality: neutral
    note: Thanks so much for the idea, have a good night!
    reworded: Thank you for the recommendation, enjoy your evening!
  - formality: neutral
    note: Oh nice. Can you tell me more about it?
    reworded: Oh ok, what is this one like?
  - formality: casual
    note: I can't stand long {nouns}. I'm more into Korean {nouns}.
    reworded: I hate long {nouns} lol, but I do like Korean ones.
  - formality: casual
    note: Got it. Have you {have_tried} Paper Lantern?
    reworded: Ah ok. Did you ever {try} Paper Lantern?
  - formality: formal
    note: I love classic {nouns} too. Do you like unusual {nouns}?
    reworded: I also enjoy classic {nouns}. Would you be interested in an unusual {noun}?
  - formality: neutral
    note: Fair enough. Give Blue Harbor a try. It is by Ana Reyes, and the whole thing is charming.
    reworded: That's fine. You should check out Blue Harbor. Ana Reyes made it and I thought it was so charming.
  - formality: casual
    note: No, I haven't {have_tried} it. I don't mind short {nouns}.
    reworded: No I have not {have_tried} that one yet. Short {nouns} are ok I guess.
