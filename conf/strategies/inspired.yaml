# Measured on the 1,860 recommender sentences of INSPIRED's development set (Hayati et al., 2020).

# How much sociable moves raise the person's trust and patience. This is an assumption; 0 turns it off.
effect: 1.0

# Multiplies a label's chance, as in strategies.weight.similarity=2. Zero rules the label out.
weight: {}

# Each label's percentage of sentences in each fifth of a dialogue.
by_position:
  credibility: [1.7, 15.4, 20.6, 25.2, 12.3]
  no_strategy: [26.6, 2.4, 5.9, 11.4, 26.9]
  personal_opinion: [5.6, 14.1, 15.5, 16.3, 12.9]
  opinion_inquiry: [23.4, 15.2, 10.2, 3.8, 1.8]
  encouragement: [2.2, 8.4, 13.9, 14.1, 18.0]
  experience_inquiry: [10.1, 14.1, 8.6, 5.4, 3.0]
  acknowledgment: [6.5, 7.0, 6.7, 6.0, 10.2]
  similarity: [7.0, 8.1, 3.2, 3.8, 3.3]
  offer_help: [10.1, 2.2, 3.7, 2.4, 2.4]
  preference_confirmation: [1.9, 4.1, 5.6, 6.2, 3.9]
  personal_experience: [1.4, 3.5, 1.9, 3.3, 1.8]
  self_modeling: [1.7, 3.3, 2.1, 1.6, 2.1]
  rephrase_preference: [0.5, 1.9, 2.1, 0.5, 0.9]
  transparency: [1.2, 0.3, 0.0, 0.0, 0.6]

# How many times likelier than usual a label is straight after another: (pairs seen + 3) / (pairs expected + 3).
# Ratios between 0.8 and 1.25 are left out and count as 1.
after:
  credibility:
    credibility: 2.68
    no_strategy: 0.44
    personal_opinion: 1.41
    opinion_inquiry: 0.17
    experience_inquiry: 0.34
    similarity: 0.34
    offer_help: 0.42
    preference_confirmation: 1.32
    personal_experience: 0.52
    self_modeling: 0.55
    rephrase_preference: 0.63
    transparency: 0.77
  no_strategy:
    credibility: 0.33
    no_strategy: 3.27
    personal_opinion: 0.35
    encouragement: 0.73
    similarity: 0.44
    offer_help: 2.12
    preference_confirmation: 0.44
    personal_experience: 0.45
    self_modeling: 0.72
    rephrase_preference: 0.51
  personal_opinion:
    no_strategy: 0.4
    personal_opinion: 1.67
    opinion_inquiry: 0.63
    personal_experience: 1.36
    rephrase_preference: 0.68
    transparency: 0.79
  opinion_inquiry:
    credibility: 0.28
    no_strategy: 0.44
    personal_opinion: 0.67
    opinion_inquiry: 1.84
    encouragement: 0.7
    experience_inquiry: 1.46
    acknowledgment: 1.69
    similarity: 2.28
    offer_help: 0.7
    preference_confirmation: 0.72
    personal_experience: 0.73
    rephrase_preference: 1.78
  encouragement:
    credibility: 1.44
    opinion_inquiry: 0.5
    experience_inquiry: 0.71
    acknowledgment: 0.67
    similarity: 0.63
    rephrase_preference: 1.34
  experience_inquiry:
    no_strategy: 0.38
    opinion_inquiry: 1.29
    offer_help: 0.62
    preference_confirmation: 1.71
    personal_experience: 1.76
  acknowledgment:
    credibility: 0.66
    personal_opinion: 0.65
    encouragement: 1.82
    acknowledgment: 0.32
    offer_help: 1.66
    self_modeling: 0.68
    transparency: 1.75
  similarity:
    credibility: 0.28
    no_strategy: 0.71
    personal_opinion: 1.59
    encouragement: 0.79
    experience_inquiry: 1.95
    acknowledgment: 0.49
    similarity: 1.34
    preference_confirmation: 0.55
    personal_experience: 1.49
    rephrase_preference: 1.43
  offer_help:
    credibility: 0.46
    no_strategy: 0.57
    personal_opinion: 0.44
    opinion_inquiry: 2.36
    similarity: 1.64
    offer_help: 1.59
    preference_confirmation: 0.76
    personal_experience: 0.6
    rephrase_preference: 0.75
  preference_confirmation:
    credibility: 0.67
    personal_opinion: 0.68
    experience_inquiry: 0.73
    acknowledgment: 2.16
    similarity: 0.56
    offer_help: 0.72
    preference_confirmation: 1.55
    self_modeling: 1.48
    rephrase_preference: 1.27
  personal_experience:
    credibility: 0.62
    no_strategy: 0.75
    personal_opinion: 1.83
    acknowledgment: 0.48
    offer_help: 0.68
    preference_confirmation: 0.61
    personal_experience: 1.96
    self_modeling: 0.75
  self_modeling:
    credibility: 0.67
    personal_opinion: 0.62
    experience_inquiry: 0.63
    offer_help: 0.7
    preference_confirmation: 1.27
    personal_experience: 1.52
    self_modeling: 2.07
  rephrase_preference:
    no_strategy: 0.72
    personal_opinion: 0.67
    opinion_inquiry: 1.43
    encouragement: 1.26
    acknowledgment: 1.28
    similarity: 0.71
  transparency:
    credibility: 0.71
    no_strategy: 0.76
    personal_opinion: 0.74
    opinion_inquiry: 1.52
    self_modeling: 1.26
