# The files of jmrd_catalog.py. Add catalog.items and catalog.reviews.
kind: table
items: null
reviews: null
noun: film
short_titles: false
columns: {item_id: 作品名, title: 作品名, description: あらすじ, text: 感想}
attributes: [ジャンル, 監督, 出演, 製作年]
wording:
  ジャンル: {like: genre}
  監督: {like: director}
  出演: {like: cast}
  製作年: {like: year}
