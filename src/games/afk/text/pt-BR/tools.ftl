measure-casts = Golpes usados
measure-casts-help = Quantos golpes usa em uma luta.
farm-heading = Os golpes com que { $name }, no nível { $level }, { $goal ->
        [gold] ganha mais ouro
        [experience] ganha mais experiência
       *[wins] vence mais vezes
    }. A busca comparou { $trials } conjuntos de { $moves } golpes, e os melhores foram jogados de novo com outros sorteios.
farm-pace = Uma hora é o lado B repetido, sempre com os PS cheios. O ritmo é nosso: um desmaio custa { $faint } s, um selvagem paga { $gold } de ouro por nível, e a experiência dele é { $experience } × o nível × o total dos atributos base.
farm-current = { $moves } (atual)
farm-goal-experience = Experiência/h
farm-goal-gold = Ouro/h
farm-goal-wins = Taxa de vitórias
