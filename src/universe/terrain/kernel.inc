// One tile, from directions to ground.

LANE_KERNEL void terrain_add_layer(terrain_tile *tile, const spi_terrain_layer *layer) {
    switch (layer->kind) {
    case SPI_LAYER_SWELLS:
        terrain_add_swells(tile, layer);
        break;
    case SPI_LAYER_BASINS:
        terrain_add_basins(tile, layer);
        break;
    case SPI_LAYER_HILLS:
        terrain_add_hills(tile, layer);
        break;
    case SPI_LAYER_GULLIES:
        terrain_add_gullies(tile, layer);
        break;
    case SPI_LAYER_CRATERS:
        terrain_add_craters(tile, layer);
        break;
    case SPI_LAYER_VOLCANOES:
        terrain_add_volcanoes(tile, layer);
        break;
    case SPI_LAYER_CRACKS:
        terrain_add_cracks(tile, layer);
        break;
    case SPI_LAYER_DUNES:
        terrain_add_dunes(tile, layer);
        break;
    case SPI_LAYER_MESAS:
        terrain_add_mesas(tile, layer);
        break;
    default:
        terrain_add_noise(tile, layer);
        break;
    }
}

LANE_KERNEL void LANE_NAME(terrain_sample)(const sp_surface *surface, int level,
                                           const sp_body_dir *directions, size_t count,
                                           sp_ground *ground) {
    terrain_tile tile;
    terrain_load(&tile, surface, directions, count);
    size_t next = 0;
    for (; next < surface->broad_count; next++) {
        terrain_add_layer(&tile, &surface->layers[next]);
    }
    for (size_t k = 0; k < tile.used; k++) {
        terrain_shape(&tile.points[k], &surface->shape);
    }
    for (; next < surface->layer_count && surface->layers[next].level <= level; next++) {
        terrain_add_layer(&tile, &surface->layers[next]);
    }
    for (size_t k = 0; k < tile.used; k++) {
        const size_t left = count - k * LANES;
        terrain_finish(&tile.points[k], surface, left < LANES ? left : LANES, ground + k * LANES);
    }
}
