# added_strategies=persuasion. Copy this file to write your own.
#
# Whatever these say of an item comes in through a slot, so each is planned only where the catalogue, its reviews
# or the talk can fill that slot. There is no scarcity and no authority here, because most catalogues have no stock
# level or award to back them. For one that does, add an entry with `only_if`.

social_proof:
  meaning: Sells an item by how many reviewers praise it.
  goal: "Win them over with how many people agree on {title}: {tally} the {aspect}. Keep the numbers."
  notes:
    - "(Other people like|Reviewers like) {it} too: {tally} the {aspect}."
    - "You would be in good company, as {tally} the {aspect}{of_it}."
  where: [suggestion, answer, doubt]
  weight: 0.6

testimonial:
  meaning: Sells an item by quoting one reviewer.
  goal: 'Win them over with what one reviewer wrote of {title}, and credit that reviewer: "{quote}"'
  notes:
    - 'One reviewer (wrote|said) this about {it}: "{quote}"'
    - 'Here is how one review of {it} puts it: "{quote}"'
  where: [suggestion, doubt]
  weight: 0.4

consistency:
  meaning: Reminds the person of a taste that they stated, as a reason to take the item.
  goal: Remind them that they spoke up for {group} themselves, and that {title} is one.
  notes:
    - "You (said|told me) yourself that you (like|go for) {group}, and {it} is one of those."
    - "You did mention {group}, and {it} is one of them."
  where: [answer, doubt]
  weight: 0.6

logical_appeal:
  meaning: Argues that an item follows from the person's stated requirements.
  goal: "Reason it out for them: they asked for {wanted}, and {title} meets that."
  notes:
    - "You asked for {wanted}, and {it} (meets all of that|is just that)."
  where: [answer, doubt]
  weight: 0.8

emotional_appeal:
  meaning: Appeals to how the person will feel, or to what they deserve, with no fact about the item.
  goal: Appeal to their feelings by saying that they deserve a treat such as {title}. State no fact about it.
  notes:
    - "You deserve a treat, and {it} could be just the thing."
    - "(Just think|Imagine) how nice it would be to treat yourself to {it}."
  where: [suggestion, doubt]
  weight: 0.15
  sociable: true

small_step:
  meaning: Asks for a small first step in place of a decision.
  goal: Ask only for a small step, which is to put {title} on their list for now. Promise nothing.
  notes:
    - "You could just (put {it} on your list|make a note of {it}) for now."
  where: [doubt]
  weight: 1

free_choice:
  meaning: Stresses that the person is free to say no.
  goal: Stress that the choice is theirs, and that they are free to say no.
  notes:
    - "(It is|It's) (entirely|completely) up to you(, of course|)."
    - "(Feel free|You are free) to say no(, of course|)."
  where: [suggestion, doubt]
  weight: 0.15
  sociable: true

reciprocity:
  meaning: Points to the trouble that the recommender is taking for the person.
  goal: Let them know that you are glad to put in more effort for them.
  notes:
    - "I am (happy|glad) to (keep digging|put in a bit more work) for you."
  where: [refusal]
  weight: 0.7
  sociable: true
