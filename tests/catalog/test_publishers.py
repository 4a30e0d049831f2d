"""What is particular to Amazon, Yelp, MovieLens and the hub. Every record here is made up."""

import json

import polars as pl
import pytest

from generator.catalog.load import load_catalog
from generator.catalog.settings import AmazonCatalog, HubCatalog, MovieLensCatalog, TableCatalog, YelpCatalog
from generator.errors import InputError


def read_one(folder, reader, line, review):
    """The first item of a catalogue that has a plain second one, so that no value is the same for all."""
    other = {"asin": "2", "title": "Other", "business_id": "2", "name": "Other"}
    (folder / "items").write_text(
        f"{line if isinstance(line, str) else json.dumps(line)}\n{json.dumps(other)}\n"
    )
    (folder / "reviews").write_text(json.dumps(review))
    return load_catalog(reader(items=folder / "items", reviews=folder / "reviews", min_reviews=0)).items["1"]


def amazon_item(folder, line=None, **fields):
    line = line or {"asin": "1", "title": "Thing"} | fields
    return read_one(folder, AmazonCatalog, line, {"asin": "1", "overall": 5, "reviewText": "Good."})


def yelp_item(folder, **fields):
    line = {"business_id": "1", "name": "Corner Cafe - Old Town"} | fields
    return read_one(folder, YelpCatalog, line, {"business_id": "1", "stars": 5, "text": "Good."})


@pytest.mark.parametrize(
    ("fields", "attributes"),
    [
        ({"price": 9.9, "brand": "Acme"}, {"brand": ("Acme",), "price": ("$9.90",)}),
        ({"price": "$1,299.00", "brand": "by\n  Acme"}, {"brand": ("Acme",), "price": ("$1299.00",)}),
        ({"price": "$5.00 - $9.00", "store": "Generic"}, {}),
        ({"price": 0.0, "store": "Ann Lee (Author)  Format: Paperback"}, {"author": ("Ann Lee",)}),
        ({"brand": "Visit Amazon's Ann Lee Page"}, {"author": ("Ann Lee",)}),
        ({"author": {"name": "Ann Lee", "about": []}}, {"author": ("Ann Lee",)}),
        ({"main_category": "All Beauty", "categories": []}, {"department": ("Beauty",)}),
        (
            {"categories": [["Music", "Pop"], ["Music", "Folk", "General"], ["Vinyl", "Folk", "Celtic"]]},
            {"category": ("Folk",), "subcategory": ("Celtic",), "department": ("Music",)},
        ),
    ],
)
def test_amazon_metadata_becomes_what_a_person_would_say(tmp_path, fields, attributes):
    assert amazon_item(tmp_path, **fields).attributes == attributes


def test_amazon_metadata_is_never_run(tmp_path):
    line = f"{{'asin': '3', 'title': open({str(tmp_path / 'ran')!r}, 'w')}}\n{{'asin': '1', 'title': 'Safe'}}"

    assert amazon_item(tmp_path, line).title == "Safe"
    assert not (tmp_path / "ran").exists()


def test_a_lost_amazon_title_is_taken_only_from_a_description_that_opens_with_a_name(tmp_path):
    def title(description):
        return amazon_item(tmp_path, title='<span class="a"', description=["About", description]).title

    assert title("Pond &amp; Garden magazine is for those who keep fish.") == "Pond & Garden"
    with pytest.raises(InputError, match="1 with no title"):
        title("This magazine is for those who keep fish.")


@pytest.mark.parametrize(
    "categories",
    ["Restaurants, Cocktail Bars, American (New), Burgers", ["Cocktail Bars", "American (New)", "Burgers"]],
)
def test_yelp_categories_are_a_text_or_a_list(tmp_path, categories):
    item = yelp_item(tmp_path, categories=categories)

    assert item.title == "Corner Cafe"
    assert item.attributes == {"speciality": ("new American", "burger"), "venue": ("cocktail bars",)}


@pytest.mark.parametrize(
    "attributes",
    [
        {
            "WiFi": "u'free'",
            "Ambience": "{'classy': True, 'divey': None, 'casual': False}",
            "RestaurantsPriceRange2": "1",
            "OutdoorSeating": "None",
        },
        {"Wi-Fi": "free", "Ambience": {"classy": True, "casual": False}, "Price Range": 1},
        ["WiFi: free", "Ambience: {'classy': True}", "RestaurantsPriceRange2: 1"],
    ],
    ids=["Python text", "nested", "list"],
)
def test_yelp_attributes_are_decoded_and_flattened(tmp_path, attributes):
    assert yelp_item(tmp_path, categories=None, attributes=attributes).attributes == {
        "ambience": ("classy",),
        "amenities": ("free Wi-Fi",),
        "price_tier": ("inexpensive",),
    }


def test_movielens_titles_are_put_as_they_are_said(tmp_path):
    movies = {
        "Long Night, The (Lange Nacht, Die) (2007)": ("The Long Night", ("2007",)),
        "(40) Days of Rain (2009) ": ("(40) Days of Rain", ("2009",)),
        "Été, L' (1960)": ("L'Été", ("1960",)),
        "Harbour 5": ("Harbour 5", None),
    }
    lines = [f"{at}::{title}::(no genres listed)\n" for at, title in enumerate(movies)]
    (tmp_path / "movies.dat").write_text("".join(lines), encoding="latin-1")
    (tmp_path / "ratings.dat").write_text("1::0::5::978300760\n")
    files = {"items": tmp_path / "movies.dat", "ratings": tmp_path / "ratings.dat", "min_reviews": 0}

    catalog = load_catalog(MovieLensCatalog(**files, encoding="latin-1"))

    assert [(i.title, i.attributes.get("year")) for i in catalog.items.values()] == list(movies.values())
    assert list(catalog.attributes) == ["year"]
    assert "no review text" in catalog.remarks[0]
    with pytest.raises(InputError, match=r"catalog\.encoding=.*latin-1"):
        load_catalog(MovieLensCatalog(**files))


def test_a_saved_dataset_is_read_by_split_with_its_labels_named(tmp_path, offline_datasets):
    datasets = offline_datasets
    text = datasets.Value("string")
    features = datasets.Features(
        product_name=text, review=text, label=datasets.ClassLabel(names=["pos", "neg"])
    )
    splits = {
        name: datasets.Dataset.from_dict(
            {"product_name": ["Cap"], "review": [name], "label": [label]}, features
        )
        for label, name in enumerate(["train", "test"])
    }
    datasets.DatasetDict(splits).save_to_disk(tmp_path / "saved")

    def rows(path=tmp_path / "saved", **more):
        return sorted(load_catalog(HubCatalog(reviews=path, **more)).reviews.select("text", "rating").rows())

    assert rows() == [("test", 0), ("train", 1)]
    assert rows(split="test") == rows(tmp_path / "saved/test") == [("test", 0)]
    with pytest.raises(InputError, match="train, test"):
        rows(split="dev")


def test_one_dataset_may_hold_the_items_and_the_reviews_as_configs(tmp_path, offline_datasets):
    folder = tmp_path / "shop"
    folder.mkdir()
    pl.DataFrame({"sku": ["a"], "name": ["Cap"]}).write_parquet(folder / "meta.parquet")
    pl.DataFrame({"sku": ["a"], "body": ["Warm."]}).write_parquet(folder / "said.parquet")
    configs = [{"config_name": name, "data_files": f"{name}.parquet"} for name in ("meta", "said")]
    (folder / "README.md").write_text(f"---\nconfigs: {json.dumps(configs)}\n---\n")

    catalog = load_catalog(
        HubCatalog(items=folder, reviews=folder, configs={"items": "meta", "reviews": "said"})
    )

    assert (catalog.items["a"].title, catalog.reviews["text"][0]) == ("Cap", "Warm.")
    with pytest.raises(InputError, match=r"(?s)meta.*said.*catalog\.configs\.items="):
        load_catalog(HubCatalog(items=folder, reviews=folder))


def test_a_dataset_that_cannot_be_reached_is_named(offline_datasets):
    with pytest.raises(InputError, match="someone/reviews will not load"):
        load_catalog(HubCatalog(reviews="someone/reviews"))


@pytest.mark.parametrize(
    ("reader", "files", "expected"),
    [
        (TableCatalog, {"reviews": "clothing/reviews.csv.gz"}, ("item", 1_199, "class_name")),
        (
            AmazonCatalog,
            {
                "items": "amazon2018/meta_Magazine_Subscriptions.json.gz",
                "reviews": "amazon2018/Magazine_Subscriptions_5.json.gz",
            },
            ("magazine", 67, "category"),
        ),
        (
            YelpCatalog,
            {"items": "yelp/business.json.gz", "reviews": "yelp/review.json.gz"},
            ("place", 981, "speciality"),
        ),
    ],
    ids=["clothing", "amazon", "yelp"],
)
def test_published_data_needs_only_its_paths(real_data, reader, files, expected):
    catalog = load_catalog(reader(**{source: real_data / path for source, path in files.items()}))

    assert (catalog.noun, len(catalog.items), next(iter(catalog.attributes))) == expected
