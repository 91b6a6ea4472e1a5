world: market
rules: shop
area: area.json
