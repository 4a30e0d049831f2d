# How people speak of each kind of item and each kind of column. The first entry that lists a noun or a
# column wins; the last one, which lists none, serves all the others.

nouns:
  - names: [film, movie, flick, show, series, documentary, anime, video, episode]
    verb: {try: watch, tried: watched, have_tried: seen, trying: watching}
    also: {try: see, tried: saw, have_tried: watched, trying: seeing}
    pastime: true
    kinds: [comedy, drama, thriller, western, musical, documentary, mystery, biography, romance]
  - names: [title]
    verb: {try: watch, tried: watched, have_tried: seen, trying: watching}
    pastime: true
    generic: true
    kinds: [movie, show, series]
  - names: [book, manga, novel, magazine, comic, story, article, paper]
    verb: {try: read, tried: read, have_tried: read, trying: reading}
    pastime: true
    kinds: [thriller, mystery, biography, romance, memoir]
  - names: [album, song, cd, record, podcast, track, audiobook]
    verb: {try: listen to, tried: listened to, have_tried: heard, trying: listening to}
    pastime: true
  - names: [game, video game, board game]
    verb: {try: play, tried: played, have_tried: played, trying: playing}
    pastime: true
  - names: [restaurant, place, cafe, bar, hotel, hostel, campground, campsite, museum, park, city]
    verb: {try: visit, tried: visited, have_tried: been to, trying: visiting}
    pastime: true
    kinds: [hotel, motel, resort, inn, hostel, cafe, bar, pub, diner, bakery, museum]
  - names: [recipe]
    verb: {try: make, tried: made, have_tried: made, trying: making}
  - names: [course]
    verb: {try: take, tried: took, have_tried: taken, trying: taking}
  - names: [item, product, piece, thing, garment, pet]
    verb: {try: try, tried: tried, have_tried: tried, trying: trying}
    generic: true # a category takes the noun's place: "a dress"
  - verb: {try: try, tried: tried, have_tried: tried, trying: trying}

# A column that is listed here is spoken without being asked for. Its whole name must match, singular or plural,
# less any unit and any word that adds nothing: product_weight_kg is a weight. In an entry of your own, one word
# of the name is enough.
#   group       the items that have a value
#   fact        completes "It ..."
#   also        other ways to put the fact
#   inquiry     the person asks for the fact
#   favourite   the recommender asks for a value
#   lower       the values are ordinary words, not names
#   lower_only  a value with any other word is a name after all
#   is_noun     the values name the item: "a Malbec"
#   role        what the column means: price, size, duration, year, rating, age_rating, city, service,
#               person, maker or kind
#   holds       the entry is only for columns of these kinds: category, name, year or number
#   unit        how a bare number is said
#   needs_unit  a bare number is not spoken
columns:
  # What kind of thing it is.
  - names: [genre, category, type, kind, subject, food type, body type, body style, title type, categories,
      subject area, collection, listed in, category path, breadcrumb, kategorie, categoria, categorie]
    role: kind
    group: "{value} {nouns}"
    fact: "is {a_value} {noun}"
    inquiry: ["What kind of {noun} is {it}?", "What type of {noun} is {it}?"]
    lower: true
  - names: [cuisine, speciality, specialty, cuisine style, cuisine type]
    role: kind
    group: "{value} {nouns}"
    fact: "is {a_value} {noun}"
    inquiry: ["What kind of {noun} is {it}?"]
  - names: [variety, varietal, grape, breed, breeds primary, species]
    role: kind
    is_noun: true
    group: "{value} {nouns}"
    fact: "is {a_value} {noun}"
    inquiry: ["What kind of {noun} is {it}?"]
  - names: [venue]
    role: kind
    group: "{value}"
    fact: "is listed under {value}"
    inquiry: ["What is {it} listed under?"]
  - names: [department, division]
    group: "{nouns} from the {value} department"
    fact: "is from the {value} department"
    inquiry: ["Which department is {it} in?"]
  - names: [class, section, aisle]
    group: "{nouns} from the {value} section"
    fact: "is from the {value} section"
    inquiry: ["Which section is {it} in?"]
  - names: [subcategory, sub category, subgenre]
    group: "{nouns} filed under {value}"
    fact: "is filed under {value}"
    inquiry: ["What is {it} filed under?"]
  - names: [style]
    group: "{value} {nouns}"
    fact: "is {a_value} {noun}"
    inquiry: ["What style is {it}?"]
    lower: true
  - names: [tag, keyword]
    group: "{nouns} tagged {value}"
    fact: "is tagged {value}"
    inquiry: ["How is {it} tagged?"]
  - names: [highlight]
    group: "{nouns} known for the {value}"
    fact: "gets praise for the {value}"
    inquiry: ["What do people praise about {it}?"]
  # What it is like.
  - names: [size, shoe size, clothing size]
    holds: [category]
    role: size
    group: "{nouns} in size {value}"
    fact: "comes in {value}"
    inquiry: ["What sizes does {it} come in?", "Which sizes do you have {it} in?"]
    favourite: "size"
  - names: [colour, color]
    group: "{value} {nouns}"
    fact: "comes in {value}"
    inquiry: ["What colours does {it} come in?"]
    lower: true
    lower_only: [black, white, grey, gray, silver, gold, red, orange, yellow, green, blue, navy, purple, pink, brown,
      beige, cream, ivory, tan, khaki, olive, teal, burgundy, charcoal, natural, clear, light, dark, and, maroon,
      turquoise, violet, lilac, lavender, coral, mint, mustard, rust, copper, bronze, amber, blonde, pale, rose]
  - names: [flavour, flavor, mood]
    group: "{value} {nouns}"
    fact: "is {value}"
    inquiry: ["What is the {column} of {it} like?"]
    lower: true
  - names: [material, fabric]
    group: "{value} {nouns}"
    fact: "is made of {value}"
    inquiry: ["What is {it} made of?"]
    lower: true
  - names: [format, binding]
    group: "{value} {nouns}"
    fact: "comes as {value}"
    inquiry: ["What format is {it} in?"]
    lower: true
  - names: [condition, media condition]
    group: "{nouns} in {value} condition"
    fact: "is in {value} condition"
    inquiry: ["What condition is {it} in?"]
    lower: true
  - names: [gender]
    group: "{nouns} listed as {value}"
    fact: "is listed as {value}"
    inquiry: ["Who is {it} meant for?"]
    lower: true
  - names: [level, difficulty, skill level, instructional level, difficulty level]
    group: "{value} {nouns}"
    fact: "is rated {value} for difficulty"
    inquiry: ["How hard is {it}?"]
    lower: true
  - names: [language]
    group: "{nouns} in {value}"
    fact: "is in {value}"
    inquiry: ["What language is {it} in?"]
  - names: [ambience, atmosphere]
    group: "{value} {nouns}"
    fact: "has {a_value} feel"
    inquiry: ["What is the atmosphere of {it} like?"]
  - names: [dress code, attire]
    fact: "has {a_value} dress code"
    group: "{nouns} with {a_value} dress code"
    inquiry: ["What is the dress code at {it}?"]
    lower: true
  - names: [occasion]
    group: "{nouns} that suit {value}"
    fact: "is good for {value}"
    inquiry: ["What is {it} good for?"]
  - names: [amenity, facility, feature]
    group: "{nouns} with {value}"
    fact: "has {value}"
    inquiry: ["What does {it} come with?"]
  - names: [tier, price tier, price range, price level, price]
    group: "{value} {nouns}"
    fact: "is {value}"
    inquiry: ["How pricey is {it}?"]
  - names: [rating, content rating, age rating, maturity rating, rated, certificate, certification, mpaa,
      mpaa rating, esrb, esrb rating, pegi]
    role: age_rating
    group: "{nouns} rated {value}"
    fact: "is rated {value}"
    inquiry: ["What age rating does {it} have?"]
    favourite: "age rating"
  - names: [streaming, streaming service, platform, network, provider]
    role: service
    group: "{nouns} on {value}"
    fact: "is on {value}"
    inquiry: ["Where can I {try} {it}?", "What is {it} available on?"]
  # Who made it, and where.
  - names: [director, directed by]
    role: person
    group: "{nouns} by {value}"
    fact: "was directed by {value}"
    also: ["is by {value}", "is directed by {value}"]
    inquiry: ["Who directed {it}?", "Do you know who directed {it}?"]
    favourite: "director"
  - names: [star, actor, cast, starring]
    role: person
    group: "{nouns} with {value}"
    fact: "stars {value}"
    also: ["has {value} in it", "features {value}"]
    inquiry: ["Who is in {it}?", "Who's in {it}?", "Do you know who is in {it}?", "Who are the actors in {it}?"]
    favourite: "actor"
  - names: [author, writer, written by]
    role: person
    group: "{nouns} by {value}"
    fact: "was written by {value}"
    inquiry: ["Who wrote {it}?"]
    favourite: "author"
  - names: [artist, band, composer, performer, designer, creator]
    role: person
    group: "{nouns} by {value}"
    fact: "is by {value}"
    inquiry: ["Who is {it} by?"]
  - names: [narrator, narrated by]
    role: person
    group: "{nouns} read by {value}"
    fact: "is read by {value}"
    inquiry: ["Who narrates {it}?"]
    favourite: "narrator"
  - names: [instructor]
    role: person
    group: "{nouns} taught by {value}"
    fact: "is taught by {value}"
    inquiry: ["Who teaches {it}?"]
    favourite: "teacher"
  - names: [brand, maker, make, manufacturer, studio, production company, developer, producer, brewery, winery,
      distillery, roaster, marke, marca, marque]
    role: maker
    group: "{nouns} from {value}"
    fact: "is made by {value}"
    inquiry: ["Who makes {it}?"]
  - names: [vendor]
    role: maker
    group: "{nouns} from {value}"
    fact: "is made by {value}"
    inquiry: ["Who makes {it}?"]
    favourite: "brand"
  - names: [institution, university]
    role: maker
    group: "{nouns} from {value}"
    fact: "is offered by {value}"
    inquiry: ["Who offers {it}?"]
  - names: [publisher]
    role: maker
    group: "{nouns} from {value}"
    fact: "is published by {value}"
    inquiry: ["Who publishes {it}?"]
  - names: [origin, country, region, country of origin, origin country, province]
    group: "{nouns} from {value}"
    fact: "comes from {value}"
    inquiry: ["Where is {it} from?", "Where does {it} come from?"]
  - names: [country of manufacture, made in]
    group: "{nouns} made in {value}"
    fact: "is made in {value}"
    inquiry: ["Where is {it} made?"]
  - names: [city, town, locality]
    role: city
    group: "{nouns} in {value}"
    fact: "is in {value}"
    inquiry: ["Where is {it}?"]
  - names: [neighbourhood, neighborhood, district, borough, area]
    group: "{nouns} in {value}"
    fact: "is in {value}"
    inquiry: ["Where is {it}?"]
  # Years.
  - names: [year, release year, release date, released, release, date released, year released,
      original release date, release date date, published, published date, publish date, publication date,
      publication year, year published, year of publication, year of release, original publication year,
      first publish year, first release date, first air date, premiered, start year]
    holds: [year]
    role: year
    group: "{nouns} from the {value}"
    fact: "came out in {value}"
    also: ["is from {value}"]
    inquiry: ["When did {it} come out?", "What year is {it} from?", "How old is {it}?"]
    favourite: "year"
  - names: [vintage, year built, built]
    holds: [year]
    role: year
    group: "{nouns} from the {value}"
    fact: "is from {value}"
    inquiry: ["What year is {it} from?"]
    favourite: "year"
  - names: [opened, founded, established]
    holds: [year]
    role: year
    group: "{nouns} from the {value}"
    fact: "opened in {value}"
    inquiry: ["When did {it} open?"]
    favourite: "year"
  # Numbers. Of several prices, the one that is named first here is spoken.
  - names: [price, price tax included, regular price, current price, final price, price overview final,
      selling price, sell price, retail price, default price, start price, price money, price cent, unit amount,
      list price, base price, unit price, sale price, special price, discounted price, discount price, offer price,
      preis, prix, precio, prezzo, harga]
    holds: [number]
    role: price
    group: "{nouns} priced {value}"
    fact: "costs {value}"
    inquiry: ["How much is {it}?", "What does {it} cost?"]
    favourite: "price"
  - names: [price tax excluded, price excl tax, price ex vat]
    holds: [number]
    role: price
    fact: "costs {value} before tax"
    inquiry: ["How much is {it}?"]
    favourite: "price"
  - names: [lowest price per night]
    holds: [number]
    role: price
    fact: "starts at {value} a night"
    inquiry: ["How much is {it} a night?"]
    favourite: "price"
  - names: [price per night, nightly price, nightly rate]
    holds: [number]
    role: price
    fact: "costs {value} a night"
    inquiry: ["How much is {it} a night?"]
    favourite: "price"
  - names: [cost for two, approx cost for two people]
    holds: [number]
    role: price
    fact: "costs about {value} for two"
    inquiry: ["How much is {it} for two?"]
    favourite: "price"
  - names: [rating, score, star, star rating, user rating, user score, customer rating, guest rating, review score,
      review scores rating, vote average, rating average, rating avg, rating rate, rating rating]
    holds: [number]
    role: rating
    group: "{nouns} rated {value}"
    fact: "has a rating of {value}"
    also: ["is rated {value}"]
    inquiry: ["How well is {it} rated?", "What score does {it} get?"]
    favourite: "rating"
  - names: [runtime, run time, running time]
    holds: [number]
    role: duration
    unit: "{value} minutes"
    group: "{nouns} that run {value}"
    fact: "runs {value}"
    also: ["is {value} long"]
    inquiry: ["How long is {it}?"]
    favourite: "length"
  - names: [playing time, playingtime, minute]
    holds: [number]
    role: duration
    unit: "{value} minutes"
    fact: "takes {value}"
    inquiry: ["How long does {it} take?"]
    favourite: "length"
  - names: [time, ready, play time]
    holds: [number]
    role: duration
    needs_unit: true
    fact: "takes {value}"
    inquiry: ["How long does {it} take?"]
    favourite: "length"
  - names: [duration, content duration]
    holds: [number]
    role: duration
    needs_unit: true
    fact: "lasts {value}"
    inquiry: ["How long is {it}?"]
    favourite: "length"
  - names: [cook time, cooking time]
    holds: [number]
    needs_unit: true
    fact: "takes {value} to cook"
    inquiry: ["How long does {it} take to cook?"]
    favourite: "cooking time"
  - names: [page, num pages, page count, number of pages]
    holds: [number]
    unit: "{value} pages"
    fact: "has {value}"
    inquiry: ["How many pages does {it} have?"]
    favourite: "length"
  - names: [episode, num episodes, episode count, number of episodes]
    holds: [number]
    unit: "{value} episodes"
    fact: "has {value}"
    inquiry: ["How many episodes does {it} have?"]
    favourite: "number of episodes"
  - names: [season, number of seasons]
    holds: [number]
    unit: "{value} seasons"
    fact: "has {value}"
    inquiry: ["How many seasons does {it} have?"]
    favourite: "number of seasons"
  - names: [bedroom]
    holds: [number]
    unit: "{value} bedrooms"
    fact: "has {value}"
    inquiry: ["How many bedrooms does {it} have?"]
    favourite: "number of bedrooms"
  - names: [bathroom]
    holds: [number]
    unit: "{value} bathrooms"
    fact: "has {value}"
    inquiry: ["How many bathrooms does {it} have?"]
    favourite: "number of bathrooms"
  - names: [accommodates, sleeps, max guests]
    holds: [number]
    unit: "{value} guests"
    fact: "sleeps {value}"
    inquiry: ["How many does {it} sleep?"]
    favourite: "number of guests"
  - names: [serving, serves]
    holds: [number]
    unit: "{value} servings"
    fact: "makes {value}"
    inquiry: ["How many does {it} serve?"]
    favourite: "number of servings"
  - names: [calorie]
    holds: [number]
    unit: "{value} calories"
    fact: "has {value}"
    inquiry: ["How many calories does {it} have?"]
    favourite: "number of calories"
  - names: [max players, maxplayers]
    holds: [number]
    unit: "{value} players"
    fact: "is for up to {value}"
    inquiry: ["How many can play {it}?"]
    favourite: "number of players"
  - names: [hotel class]
    holds: [number]
    unit: "{value} stars"
    fact: "has {value}"
    inquiry: ["How many stars does {it} have?"]
    favourite: "class"
  - names: [abv, alcohol, alcohol by volume]
    holds: [number]
    unit: "{value}%"
    fact: "has {value} alcohol"
    inquiry: ["How strong is {it}?"]
    favourite: "strength"
  - names: [weight]
    holds: [number]
    needs_unit: true
    fact: "weighs {value}"
    inquiry: ["How heavy is {it}?"]
  - names: [volume, capacity]
    holds: [number]
    needs_unit: true
    fact: "holds {value}"
    inquiry: ["How much does {it} hold?"]
  - names: [mileage, odometer]
    holds: [number]
    needs_unit: true
    fact: "has done {value}"
    inquiry: ["What is the mileage of {it}?"]
  - names: [screen size, battery life, length, distance, elevation gain, floor area, living area]
    holds: [number]
    needs_unit: true
    fact: "has {value} for its {column}"
    inquiry: ["What is the {column} of {it}?"]
  - group: "{nouns} with {value} {column}"
    fact: "has {value} for its {column}"
    inquiry: ["What about the {column} of {it}?", "Do you know the {column} of {it}?"]

# Yes-or-no columns. A pattern matches the whole name, with spaces for underscores. Its group is {what}.
# A column that matches only the last one is spoken only when you name it.
flags:
  - pattern: "(?:takes |accepts )?(reservations|bookings|credit cards|cards|cash)(?: accepted)?"
    fact: "takes {what}"
    denial: "does not take {what}"
    inquiry: "Does {it} take {what}?"
  - pattern: "(?:allows (.+)|(.+) allowed)"
    fact: "allows {what}"
    denial: "does not allow {what}"
    inquiry: "Does {it} allow {what}?"
  - pattern: "(?:requires|needs) (.+)|(.+) (?:required|needed)"
    fact: "requires {what}"
    denial: "does not require {what}"
    inquiry: "Does {it} require {what}?"
  - pattern: "contains (.+)"
    fact: "contains {what}"
    denial: "does not contain {what}"
    inquiry: "Does {it} contain {what}?"
  - pattern: "(?:includes|comes with) (.+)|(.+) included"
    fact: "comes with {what}"
    denial: "does not come with {what}"
    inquiry: "Does {it} come with {what}?"
  - pattern: "(?:is )?((?:good|suitable) for .+|made (?:in|of|from) .+|.*(?:washable|accessible|rechargeable|foldable\
      |adjustable|reusable|recyclable|refundable|reversible|stackable|breathable|proof|[a-z]{3} ?free|friendly|safe|resistant)\
      |organic|vegan|vegetarian|halal|kosher|spicy|handmade|unisex|portable|electric|wireless|cordless|insulated\
      |recycled|furnished|abridged|explicit|multiplayer|decaf|hypoallergenic|noise cancell?ing|fair ?trade)"
    fact: "is {what}"
    denial: "is not {what}"
    inquiry: "Is {it} {what}?"
  - pattern: "(?:free |outdoor |online )?(?:wi ?fi|parking|seating|delivery|takeout|takeaway|breakfast|bluetooth|gps\
      |pockets|subtitles|air conditioning|live music|table booking|wheelchair access)"
    fact: "has {what}"
    denial: "does not have {what}"
    inquiry: "Does {it} have {what}?"
  - pattern: "(?:has )?(?:a )?(pool|gym|spa|garden|garage|balcony|terrace|kitchen|bar|hood|lid|touchscreen|certificate)"
    fact: "has a {what}"
    denial: "does not have a {what}"
    inquiry: "Does {it} have a {what}?"
  - pattern: "(?:has|with|offers|serves|supports) (.+)|(.+) available"
    fact: "has {what}"
    denial: "does not have {what}"
    inquiry: "Does {it} have {what}?"
  - pattern: "(?:is )?(.*)"
    fact: "is marked as {what}"
    denial: "is not marked as {what}"
    inquiry: "Is {it} marked as {what}?"

# Categories that are said as "a pair of jeans".
pairs: [jeans, pants, trousers, shorts, leggings, tights, chinos, joggers, pyjamas, pajamas, shoes, boots, sneakers,
  trainers, sandals, slippers, heels, socks, gloves, mittens, glasses, sunglasses, goggles, earrings, headphones,
  earbuds, skis, bindings, poles, skates, scissors, binoculars]
# Categories that name a thing even in the singular. So does any plural, and a word that ends its items' titles.
countable: [dress, blouse, shirt, t-shirt, tee, top, skirt, jacket, coat, sweater, jumper, cardigan, hoodie, vest, suit,
  swimsuit, hat, cap, beanie, scarf, belt, bag, backpack, wallet, watch, ring, necklace, bracelet, lamp, chair, table,
  desk, sofa, bed, rug, mirror, vase, candle, mug, bowl, pan, pot, kettle, knife, blanket, pillow, cushion, towel,
  soap, cream, serum, balm, shampoo, laptop, phone, tablet, camera, monitor, keyboard, speaker, headset, charger,
  cable, bike, helmet, tent, toy, puzzle, notebook, pen, poster, print, kit, tool, snack, sandwich, cake, dog, cat, bird, rabbit,
  campground, campsite, park, museum, hostel, cafe, bar, gym]
# Plurals that do not name the item, and so keep the noun: "an electronics item".
uncounted: [electronics, cosmetics, basics, essentials, goods, supplies, sports, outdoors, kids, boys, girls, ladies,
  pets, arts, crafts, groceries, intimates, christmas, wellness, dairies]
