afk-error-move-count = a creature equips one to four moves, and this has { $moves }
afk-error-too-many-moves = it holds { $moves } moves: the limit is { $limit }
afk-error-move-twice = moves: { $name } is there twice
afk-error-hits-order = hits ({ $least }) must not be above most_hits ({ $most })
afk-error-stages-without-stat = stages: it needs a stat to change
afk-error-disable-as-condition = condition: disable is given as a special
afk-error-lesson = "{ $text }" needs the level at which it is learned, as in Quick Attack@7
