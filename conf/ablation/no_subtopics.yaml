# @package _global_
# People name a topic, and no occasion.
subtopics: {file: none}
