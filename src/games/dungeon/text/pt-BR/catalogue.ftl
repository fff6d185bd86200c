error-unknown-weapon = arma desconhecida "{ $name }"
error-unknown-armour = armadura desconhecida "{ $name }"
error-unknown-buff = efeito desconhecido "{ $name }"
