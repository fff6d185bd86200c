error-unknown-weapon = unknown weapon "{ $name }"
error-unknown-armour = unknown armour "{ $name }"
error-unknown-buff = unknown buff "{ $name }"
