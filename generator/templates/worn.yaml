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
tics: really super kinda yeah cool sure totally # held back gently
words: >-
  appreciate appreciative assist assistance captivating certain certainly compelling consider delighted
  delightful desire engaging enjoyable experience explore fond fondness genuinely grateful gratitude greetings
  inclined indeed intriguing keen kindly numerous opt particular particularly perhaps pleased possess
  preference provide quite regarding seek seeking select selection simply suitable thoroughly truly uncertain
  unsure utterly view viewed viewing wish
