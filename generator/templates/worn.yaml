# What models say far more often than people do. The list is fixed before a run, so no dialogue depends on
# another. brief=open names the phrases in its prompt. The embedded model is steered off the words, unless
# its note has them.

phrases:
  - great choice
  - I totally understand
  - right up your alley
  - a must-watch
  - edge of your seat
  - hidden gem
  - perfect blend
  - feel free
  - let me know if
  - happy to help
  - narrow it down
  - go with
  - that's fair
  - had a great time
  - understood
  - favorite of mine
  - let me think
  - have in mind
  - tell me a little
tics: really super kinda yeah cool sure totally # held back gently
words: >-
  appreciate appreciative assist assistance captivating certain certainly compelling consider delighted
  delightful desire engaging enjoyable experience explore fond fondness genuinely grateful gratitude greetings
  inclined indeed intriguing keen kindly numerous opt particular particularly perhaps pleased possess
  preference provide quite regarding seek seeking select selection simply suitable thoroughly truly uncertain
  unsure utterly view viewed viewing wish

# The default embedded model's uses in a thousand words, over 45 dialogues with no examples. With examples, each
# of these is steered towards its rate there. Words that carry the labels, such as pronouns, are left out.
rates: {
  "'d": 4.0, "'ll": 4.7, "'m": 11.5, "'re": 1.8, "'s": 19.1, "'ve": 3.2, a: 34.4, about: 5.9, again: 2.6,
  all: 1.9, alright: 6.9, am: 1.3, an: 1.8, and: 22.5, any: 3.2, are: 5.9, at: 1.5, awesome: 2.0,
  basically: 1.3, be: 2.1, been: 1.6, bit: 1.3, by: 3.5, can: 4.3, check: 1.5, could: 1.8, day: 2.3,
  definitely: 2.1, do: 11.0, don: 5.8, enjoy: 6.7, fan: 2.5, favorite: 2.3, find: 1.8, for: 9.8, from: 2.7,
  going: 4.1, has: 1.5, haven: 1.4, hear: 1.4, hello: 1.4, hey: 5.9, hi: 2.6, in: 7.1, into: 4.2, is: 12.1,
  kind: 1.3, know: 4.3, long: 1.3, looking: 1.8, lot: 1.6, made: 2.2, of: 12.0, oh: 3.8, "on": 2.2,
  one: 4.5, out: 3.1, pretty: 2.5, problem: 2.4, really: 4.0, recently: 1.5, right: 2.0, said: 1.4, so: 3.5,
  something: 1.8, sounds: 3.0, sure: 2.0, the: 18.0, there: 3.4, think: 7.1, thought: 1.3, to: 15.6,
  today: 2.0, too: 3.2, want: 1.8, well: 1.8, will: 2.3, with: 4.1, worries: 2.0, worth: 1.3, would: 5.3,
  "yes": 2.1
}
