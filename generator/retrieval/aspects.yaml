# Different words for one aspect. A catalogue has an aspect only if its reviewers often judge one of the `nouns`.
# A noun that they often judge and that is not here becomes an aspect of its own.
# One of the first two nouns is its name. `cues` also mention the aspect in a review.
# So do `faults`, which also count against it. Each is listed under the words that complete "They find it ...".
# `asked` words do so only in a question.
synonyms:
  - nouns: fit, sizing
    cues: fits, fitted, fitting, true to size, tts, loose, snug, roomy, oversized, usual size, regular size, normal size
    faults:
      too large: >-
        baggy, billowy, huge, ran big, ran large, run/s/ning big, run/s/ning large, size/d down, sizing down, swimming,
        tent, too big, too large, too loose, too wide
      too small: ran small, run/s/ning small, size/d up, sizing up, tight, too small, too snug
      shapeless: boxy, shapeless
    asked: size, run/s, big, small, large
  - nouns: fabric, material, knit, cloth
    cues: >-
      cotton, denim, fabrics, leather, light weight, lightweight, linen, polyester, sheer, silk, silky, soft, softest,
      stretch, stretchy, texture, wool
    faults:
      itchy: itchy, scratchy
      prone to pilling: pilled, pilling
      too thin: see through, too sheer, too thin
      too stiff: stiff
      too thick: too thick
    asked: thin, thick, made of, feel/s, itch
  - nouns: length, runtime, hem
    cues: inseam, running time, run time
    faults:
      too long: overlong, run/s long, too long
      too short: run/s short, too short
    asked: long, short
  - nouns: color, colour, colors, colours
  - nouns: design, style, styling
  - nouns: pattern, print
  - nouns: quality, construction, workmanship, stitching, build
    cues: well made, poorly made, cheaply made, durable, sturdy, flimsy, fell apart, falls apart
    asked: last/s, hold/s up, durability
  - nouns: sleeves, sleeve
  - nouns: neckline, neck, collar
    cues: low cut
  - nouns: waist, waistband, waistline
  - nouns: comfort
    cues: comfortable, comfy, uncomfortable
  - nouns: acting, performances, performance, cast, actors, casting
    cues: acted, actor, actress, actresses, miscast, overacts, overacting, portrayal
  - nouns: story, plot, storyline, narrative, storytelling, premise
    cues: plots, plotting, subplot/s
  - nouns: writing, dialogue, script, screenplay, prose, dialog, dialogues, dialogs
    cues: well written, poorly written, badly written, one liners
  - nouns: characters, characterization, characterisation
    cues: character development
  - nouns: ending, finale, climax, conclusion
  - nouns: music, soundtrack, score, songs
    cues: musical numbers
  - nouns: lyrics
  - nouns: vocals, singing
  - nouns: visuals, cinematography, photography, camerawork, imagery, scenery, animation, graphics
    cues: visually, camera work, beautifully shot, beautifully filmed
    asked: look/s
  - nouns: effects, cgi
  - nouns: pacing, pace
    cues: paced, too slow, slow moving, drags, dragged, plodding, sluggish
    asked: slow, drag, fast
  - nouns: humor, humour, jokes, gags
    cues: funny, funniest, unfunny, hilarious, laughs, laughed, laugh, joke, witty
  - nouns: action, stunts
    cues: fight scenes, fight sequences, car chase/s
  - nouns: suspense, tension, scares
    cues: scary, scariest, creepy, frightening, terrifying, suspenseful, tense
  - nouns: food, meal, dishes, cooking
    cues: delicious, tasty, bland, yummy, overcooked, undercooked
  - nouns: service, staff, server, servers, waiter, waitress, waitstaff, employees, bartender, bartenders
    cues: attentive, rude, friendly
  - nouns: atmosphere, ambiance, ambience, decor, vibe, interior
  - nouns: portions, portion, servings
  - nouns: drinks, cocktails, drink
  - nouns: location, neighborhood, neighbourhood
    cues: located
  - nouns: rooms, room
  - nouns: beds, bed, mattress
  - nouns: flavor, flavour, taste, flavors, flavours, aftertaste
    cues: tastes, tasted, delicious, tasty, bland, bitter, bitterness, flavorful, flavourful
  - nouns: smell, aroma, scent, fragrance
    cues: smells, smelled, smelt, fragrant
  - nouns: sound, audio, bass
  - nouns: noise
    cues: noisy, loud, quiet
  - nouns: battery, batteries
    cues: charging
    asked: charge
  - nouns: screen, display
  - nouns: setup, installation, assembly, instructions
    cues: install, assemble
    asked: set up

# Reviewers judge these, but they are the whole item, a fact of the catalogue, or too vague to ask about.
never: >-
  answer, back, beginning, book, bottom, character, cost, cut, delivery, detail/s, directing, direction, director,
  end, experience, fact, film/s, first, front, guy/s, half, idea, item/s, kids, large, last, latter, look, man,
  medium, message, model, movie/s, one/s, order, original, other/s, part/s, people, photo/s, picture/s, place, point,
  price/s, pricing, problem/s, product/s, reason, rest, result/s, review/s, scene/s, second, sequence/s, shipping,
  size/s, small, thing/s, time, title, top, truth, value, version, way, whole, woman, world
