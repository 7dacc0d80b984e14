-- The warm ocean worlds near the Sun, and a ship in orbit about the nearest.
--
--     seedpath run examples/find_oceans.lua [LIGHT-YEARS]
local radius = tonumber(arg[1] or 40)

local worlds = sp.find('Sol', {
  radius = radius,
  where = {'sea = water', 'sea_fraction > 0.5', 'temperature_k >= 280', 'temperature_k <= 320'},
})
table.sort(worlds, function(a, b)
  if a.distance_ly ~= b.distance_ly then
    return a.distance_ly < b.distance_ly
  end
  return a.address < b.address
end)

print(('%d warm ocean worlds within %g light-years'):format(#worlds, radius))
for _, world in ipairs(worlds) do
  print(('%6.1f ly  %3.0f K  %-24s %s'):format(
    world.distance_ly, world.temperature_k, world.name, world.address))
end

if worlds[1] then
  local ship = sp.spawn(worlds[1], {altitude = 400e3})
  sp.step(3600)
  local x, y, z = table.unpack(sp.show(ship).position_m)
  print(('After an hour, ship %s is at %.0f, %.0f, %.0f km'):format(ship.id, x / 1e3, y / 1e3, z / 1e3))
end
