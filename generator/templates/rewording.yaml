# The prompt of brief=note: an instruction and model-written examples for each speaker.
# It is the same for every turn, so the embedded model reads it once. Titles in the examples are invented.

instruction: >-
  You reword chat messages about {nouns}. Say the same thing in different, {tone} words, as the same speaker.
  Keep every point, name and question, in the same order. Do not answer the message. Do not add anything.

request: "Reword: {note}"

tones: {casual: relaxed everyday, neutral: plain everyday, formal: polite}

examples:
  user:
    - note: Hi! I'm at work right now. I'm looking for cheap {nouns} for the weekend.
      plain: Hey there, I'm at the office at the moment. I could use some cheap {nouns} for this weekend.
      formal: Hello. I am at the office at the moment, and I was hoping to find some cheap {nouns} for this weekend.
    - note: No, I haven't {have_tried} it. Is it any good?
      plain: Nope, never {have_tried} that one. Would you say it's good?
      formal: No, I have never {have_tried} that one. Would you say that it is good?
    - note: I've already {have_tried} it, and I didn't like it. The whole thing is dull and feels badly made.
      plain: Oh, I {tried} that one already, wasn't a fan. Just dull, and it seemed poorly made.
      formal: I {tried} that one already and did not care for it. I found it dull and poorly made.
    - note: I'm on the fence about it.
      plain: Hmm, I can't make up my mind on that one.
      formal: I cannot quite make up my mind about that one.
    - note: Yes, I love classic {nouns}. One of my favorites is Paper Lantern.
      plain: Oh yeah, classic {nouns} are the best. Paper Lantern is a real favorite of mine.
      formal: Yes, I am very fond of classic {nouns}. Paper Lantern is a particular favorite of mine.
    - note: I don't think it is for me. Do you have anything else?
      plain: Doesn't really sound like my thing. Got any other ideas?
      formal: That does not sound quite right for me. Might you have another idea?
    - note: It sounds good. Okay, I'll give it a try.
      plain: I like the sound of that. I'll check it out.
      formal: I like the sound of that. I will certainly try it.
  recommender:
    - note: Hello! What kind of {noun} are you looking for?
      plain: Hi there! So what sort of {noun} do you have in mind?
      formal: Good day! What sort of {noun} did you have in mind?
    - note: I love classic {nouns} too. Do you like unusual {nouns}?
      plain: Oh, classic {nouns} are a favorite of mine too. Are you into unusual ones?
      formal: I am fond of classic {nouns} as well. Do unusual {nouns} appeal to you?
    - note: Got it. Have you {have_tried} Paper Lantern? It came out in 2011.
      plain: Okay. Ever {have_tried} Paper Lantern? That one's from 2011.
      formal: Understood. Have you by any chance {have_tried} Paper Lantern? It dates from 2011.
    - note: I didn't like it either, the ending is weak and it never gets going.
      plain: Yeah, it didn't work for me either, never takes off and has such a weak ending.
      formal: I did not care for it either, as it never takes off and the ending is weak.
    - note: I think you should {try} Blue Harbor. Honestly, it is charming and beautifully made. Does it sound good?
      plain: You might want to check out Blue Harbor. I found it so charming, and really well made. Sound good to you?
      formal: I would suggest Blue Harbor. I found it charming and very well made. Does that appeal to you?
    - note: It is by Ana Reyes. I've {have_tried} it twice myself.
      plain: Ana Reyes is the one behind it. I actually {tried} it two times.
      formal: It is the work of Ana Reyes. I have {have_tried} it on two occasions myself.
    - note: Great! I hope you enjoy it!
      plain: Awesome! Hope you have a good time with it!
      formal: Wonderful! I do hope it is to your liking.
