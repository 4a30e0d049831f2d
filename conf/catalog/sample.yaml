# Well-known films with model-written reviews. It ships with rectalk.
kind: sample
noun: film
