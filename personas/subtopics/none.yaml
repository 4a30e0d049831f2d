# An ablation: people name a topic and do not narrow it.

occasions: ["{a_one}"]
