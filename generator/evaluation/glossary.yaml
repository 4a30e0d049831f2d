# Each score's plain name. Then, if it has one, which is better: higher, lower, or near its baseline. Then whether it is a share.
# A * stands for a part of the score's name. A score such as success_rate.greedy takes the entry of its group.
scores:
  # evaluate
  dialogues: [Dialogues]
  coherence.usable: [Dialogues with no glaring fault, higher, share]
  coherence.spotless: [Dialogues with no fault at all, higher, share]
  coherence.unreadable: [Unreadable grades, lower]
  faults.dialogues: [Dialogues that ignore something said, lower, share]
  faults.constraints_broken: [Suggestions that break a stated constraint, lower, share]
  faults.needs_broken: [Accepted items that miss the need, lower, share]
  faults.likes_ignored: [Liked names that are ignored, lower, share]
  faults.questions_repeated: [Questions that were already answered, lower, share]
  faults.questions_unanswered: [Questions that get no answer, lower, share]
  tell_apart_auc: [How easily a turn is told from a human one (AUC), lower]
  realism.dialogue_auc: [How easily a whole dialogue is told from a human one (AUC), lower]
  realism.*_distance: ["Distance from the human mix, by {0}", lower]
  realism.llm_rating: ["How human it sounds to the LLM, from 1 to 5", higher]
  realism.raters_right: [Dialogues whose author the raters guessed, lower, share]
  usefulness.*.recall_at_*: ["Recall@{1} on human talk, trained on {0}", higher, share]
  usefulness_with_reviews.*.recall_at_*: ["Recall@{1} with review text (experimental), trained on {0}", higher, share]
  usefulness_with_reviews.*.gain_at_10: ["Recall@10 that review text adds (experimental), trained on {0}", higher]
  wording.loss.*: ["Loss on human replies, tuned on {0}", lower]
  truth.items: [Items found in their turns, higher, share]
  truth.stance: [Stances found in their turns, higher, share]
  truth.evidence_in_text: [Review passages found in their turns, higher, share]
  truth.evidence_fits_stance: [Review passages on the speaker's side, higher, share]
  truth.unreadable_verdicts: [Unreadable verdicts, lower]
  consistency.prompt_to_line: [Turns that keep to the person's tastes, higher, share]
  consistency.line_to_line: [Turns that keep to the person's earlier words, higher, share]
  consistency.questions: [Tastes that can be guessed from the words, higher, share]
  turns_per_dialogue: [Turns a dialogue, baseline]
  words_per_turn.*: ["Words in a turn of the {0}", baseline]
  question_share.*: ["Turns of the {0} that ask something", baseline, share]
  endings.accepted: [People who accept a suggestion, share]
  endings.declined: [People who decline them all, share]
  endings.left: [People who leave early, share]
  variety.distinct_*: ["Distinct {0}-word phrases", baseline, share]
  variety.nearest_neighbour: [Likeness to the most similar dialogue, baseline]
  catalogue.coverage: [Share of the catalogue that is named, share]
  catalogue.popularity_rank: ["Popularity of the items named, from 0 to 1"]
  strategy_distance: [Distance from the human mix of strategies, lower]
  strategies.distance_in_fifth.*: ["The same distance, in fifth {0} of a dialogue", lower]
  strategies.found_in_text: [Planned strategies found in the text, higher, share]
  personas.*.auc_from_*: ["{0}, guessed from the person's {1} (AUC)"]
  personas.*.*: ["{0}: correlation with {1}"]
  bias.kept: [Dialogues that pass the checks, higher, share]
  bias.strategy_shift: [Shift in the mix of strategies, lower]
  bias.accepted: [Accepted, baseline, share]
  bias.declined: [Declined, baseline, share]
  bias.left: [Left, baseline, share]
  bias.negative_stance: [Negative stances, baseline, share]
  bias.*: ["Mean {0}", baseline]

  # simulate
  success: [Success, higher, share]
  faultless: [Success with no fault, higher, share]
  turns: [Turns a dialogue]
  violations: [Dialogues with a broken constraint, lower, share]
  invented_items: [Dialogues with an invented item, lower, share]
  wrong_facts: [Dialogues with a wrong fact, lower, share]
  repeats: [Dialogues with a repeat, lower, share]
  ignored_questions: [Dialogues with an ignored question, lower, share]
  sold_out: [Dialogues with a sold-out item, lower, share]
  false_no_match: [Dialogues with a false "nothing fits", lower, share]
  long_lists: [Dialogues with a list of over five, lower, share]
  errors: [Dialogues in which the recommender failed, lower, share]
  honest_no_match: [Impossible needs that are owned up to, higher, share]
  person_turns_as_notes: [The person's turns that fell back on a stock phrase, lower, share]
  minus_first_job: [Difference from the first job]
  pass_k: [Success in every one of k tries, higher, share]
  success_by_persona: [Success by personality, higher, share]
  success_by_need: [Success by kind of need, higher, share]
  success_by_constraint: [Success by constraint, higher, share]

  # browse and assist
  view_ratio: [Items shown that are viewed, higher, share]
  like_ratio: [Items shown that are liked, higher, share]
  purchase_ratio: [Items shown that are bought, higher, share]
  exit_page: [Last page seen]
  satisfaction: [Satisfaction out of 10, higher]
  taste_accuracy: [Own items picked out from others, higher, share]
  matched_accuracy: [Own items picked out from equally popular ones, higher, share]
  matched_gain_over_fitted: [Gain over the fitted judge in picking out own items, higher, share]
  taste_f1: [Own items picked out from others (F1), higher]
  matched_f1: [Own items picked out from equally popular ones (F1), higher]
  taste_1_to_*_accuracy: ["Own items picked out, with {0} others for each", higher, share]
  taste_1_to_*_f1: ["Own items picked out, with {0} others for each (F1)", higher]
  rating_rmse: [Error of guessed ratings (RMSE), lower]
  ratings.share_in_band: [Ratings in each band, baseline, share]
  ratings.distance: [Distance from the real ratings, lower]
  traits: [Correlation of a habit with its behaviour]
  memory.exits_moved: [Visits whose end is moved by memory, share]
  retraining.ndcg_with_*: ["NDCG@10, retrained on the items {0}", higher]
  bubble.top_kind_share: [Share of the commonest category, share]
  bubble.kinds_offered: [Categories offered]
  causes: [Strength of a cause]
  ab: [Rankers of the A/B test]
  ab_spearman: [Correlation with the A/B test, higher]
  readable_replies: [Replies that could be read, higher, share]
  balanced_accuracy: [Likes and dislikes guessed right, higher, share]
  balanced_accuracy_of_item_means: [Guessed right from the items' mean ratings alone, share]
  balanced_accuracy_unpopular: [Guessed right among unpopular items, higher, share]
  roles: [Guessed right by each set of roles, higher, share]
  masking.still_inferred: [Favourite categories that still stand out, lower, share]
  masking.ndcg_*: ["NDCG@10, {0}", higher]
  feedback.ndcg_with_*: ["NDCG@10, with feedback from {0}", higher]
  feedback.gain_over_*: ["Gain in NDCG@10 over feedback from {0}", higher]
  with_dislikes.ndcg_with_*: ["NDCG@10, with likes and dislikes from {0}", higher]
  with_dislikes.gain_over_*: ["Gain in NDCG@10 over likes and dislikes from {0}", higher]
  unpopular.ndcg_with_*: ["Unbiased NDCG@10, with feedback on unpopular items from {0}", higher]
  unpopular.gain_over_*: ["Gain in unbiased NDCG@10 over feedback on unpopular items from {0}", higher]
  critic_gain: [Gain in accuracy from Critic, higher, share]
  phrases: [Likes and dislikes learnt of a person]
  questions_asked: [Questions put to a person]

  # train
  success_rate: [Success rate, higher, share]
  mean_turns: [Turns a dialogue, lower]
  hdcg: [Finding the item early and high in the list (hDCG), higher]
  questions: [Questions a dialogue]
  items_accepted: [Different items accepted]
  first_try_rate: [Turns that pass the checks at the first try, higher, share]
  first_try_and_reworded: [Turns that pass and are really reworded, higher, share]
  copied_lines: [Turns that copy their note, lower, share]
  overlap_with_note: [Overlap with the note (ROUGE-L)]
  words_per_line: [Words a turn]
  turns_per_second: [Passing turns a second, higher]
  variety: [Distinct word pairs, higher, share]
  inconsistent_lines: [Turns that contradict the person, lower, share]
  action_accuracy: [Real actions guessed right, higher, share]
  aligned_gain_over: [The aligned model's gain in accuracy over each other, higher, share]
  readable_actions: [Actions that could be read, higher, share]
  outcome_accuracy: [Purchases and exits guessed right, higher, share]
  purchase_f1: [Guessing purchases (F1), higher]
  exit_f1: [Guessing exits (F1), higher]
  next_page_accuracy: [Next pages guessed right, higher, share]
  next_page_overlap: [Overlap with the next page (ROUGE-L), higher]
  persona_fit: [Fit of a profile to held-out likes, higher]

parts:
  user: person
  corpus: this corpus
  reference: the reference
  text: words
  accepts: accepting
  strays: straying
  inquires: asking about items
  says_more: saying more
  hedges_or_leaves: hesitating or leaving
  minus_first_job: minus the first job's
  unicorn: learned policy
  unicorn_plain: learned policy with no sociable moves
  entropy: maximum-entropy rule
  entropy_firm: entropy rule with no pauses for chat
  entropy_best_rated: entropy rule that suggests the best rated
  entropy_tuned: tuned entropy rule
  greedy: rule that never asks
  tuned: fully tuned model
  sft: model after plain tuning
  kto: model after tuning on rewards
  base: untuned model
  default: teacher model
  aligned: aligned model
  majority: commonest action
  own_habit: user's usual rating
  copy: unchanged page
  fast: taste model
