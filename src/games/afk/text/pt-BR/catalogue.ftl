afk-error-move-count = uma criatura equipa de um a quatro golpes, e esta tem { $moves }
afk-error-too-many-moves = há { $moves } golpes: o limite é { $limit }
afk-error-move-twice = moves: { $name } aparece duas vezes
afk-error-hits-order = hits ({ $least }) não pode ser maior que most_hits ({ $most })
afk-error-stages-without-stat = stages: precisa de um stat para mudar
afk-error-disable-as-condition = condition: disable vai na coluna special
afk-error-lesson = "{ $text }" precisa do nível em que é aprendido, como em Quick Attack@7
