# How a speaker writes, under brief=open. Each speaker gets one option from each choice, and a few of the phrases.
#
# An option can be kept to a medium that is `spoken` or not, to some `formality`, or to people up to an `oldest` age.
# `traits` makes it likelier for someone high in a trait, or with a negative number for someone low in it.

choices:
  spelling:
    - says: Writes out "I am", "I have", "I will" and "I would".
      weight: 4
      traits: {conscientiousness: 3}
    - says: Uses a contraction only now and then.
      weight: 3
    - says: Uses contractions.
      weight: 3
    - says: Leaves out apostrophes (im, its, dont).
      weight: 3
      spoken: false
      formality: [casual, neutral]
      oldest: 50
      traits: {conscientiousness: -3}
  punctuation:
    - says: Punctuates with care.
      weight: 3
      spoken: false
      traits: {conscientiousness: 3}
    - says: Uses few commas and often no final stop.
      weight: 3
      spoken: false
      formality: [casual, neutral]
    - says: Types in lower case, except for titles.
      weight: 1.5
      spoken: false
      formality: [casual]
      oldest: 45
  sentences:
    - says: Short, whole sentences.
      weight: 3.5
    - says: Runs short sentences together with commas or "but".
      weight: 1.5
    - says: As few words as will do, often a fragment.
      weight: 2.5
      traits: {extraversion: -5}
    - says: Talkative, and tells of their own habits.
      weight: 1.5
      traits: {extraversion: 5}
    - says: Makes a slip of grammar once or twice in the talk.
      weight: 1
      formality: [casual, neutral]
  temper:
    - says: Enthusiastic.
      weight: 3
      traits: {extraversion: 3, agreeableness: 2}
    - says: Polite, and says "thank you" in full.
      weight: 3
      traits: {agreeableness: 4}
    - says: Matter-of-fact.
      weight: 2
      traits: {agreeableness: -4}
    - says: Thinks aloud.
      weight: 1.5
      traits: {neuroticism: 4, openness: 2}
  openings:
    - says: Now and then starts with "Oh" or "Yeah".
      weight: 2.5
      formality: [casual, neutral]
    - says: Often starts with "Yes" or "Great".
      weight: 3
    - says: Often starts with "Ok" or "I".
      weight: 2
    - says: Goes straight to the point.
      weight: 4

phrases_each: 4
phrases: [
  I think, I believe, I know, I like, I love, I have heard, also, too, as well, really, very, pretty, definitely,
  actually, a lot of, a bit, kind of, type of, one of my, but, or, sure, great, awesome, perfect, cool, interesting,
  favorite, recommend, recommendation, check out, going to, want to, like to, would be, may, should, how about, some,
  more, most, other, recent, see, enjoy
]
