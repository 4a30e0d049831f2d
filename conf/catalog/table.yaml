# Your own CSV, TSV, JSONL or Parquet files, gzipped or not. See docs/catalogues.md.
kind: table
items: null # item_id, title, then any attributes; not needed if the reviews have a title column
reviews: null # item_id, text, rating; optionally review_id and user_id
noun: null # what one item is called; null infers it from the reviews
encoding: utf-8
rating_scale: null # [low, high]; null infers it from the ratings
attributes: null # the columns that people may talk about; null chooses by name and content
columns: # your header for each field; null means the field's own name
  item_id: null
  title: null
  description: null
  review_item_id: null # only if the review file has another header for the item's id
  text: null
  rating: null
  review_id: null
  user_id: null
