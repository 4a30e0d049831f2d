# An ablation: every talk has the same blank context.

ages: {}
genders: {unspecified: 1}
scenes:
  - {medium: unspecified, locations: {unspecified: 1}, familiarity: {unspecified: 1}, formality: {neutral: 1}}
media: {unspecified: {spoken: false, together: true}}
oldest_at: {}
familiarity: {unspecified: 0}
emotions: {unspecified: {says: [{says: "I'm fine.", reply: "Good to hear."}]}}
durations: {unspecified: {length: 1}}
agreements: {unspecified: {odds: 0.85}}
natural_features: {}
asides: []
