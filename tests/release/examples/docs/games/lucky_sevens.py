from cardlore.authoring import beats, twist


@twist("lucky-sevens", on="durak-throw-in", adds=["lucky-seven"])
def lucky_sevens(rules):
    beats(rules, "lucky-seven", lambda attack, cover, trumps: cover.rank == 7 or None)
