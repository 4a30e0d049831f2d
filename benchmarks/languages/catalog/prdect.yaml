# PRDECT-ID. Add catalog.reviews.
kind: table
reviews: null
noun: product
currency: IDR
min_reviews: 5
