// Each function and type of the kernel has a copy for every vector path; see core/lanes.h.
#ifndef SEEDPATH_UNIVERSE_TERRAIN_KERNEL_NAMES_H
#define SEEDPATH_UNIVERSE_TERRAIN_KERNEL_NAMES_H

// dual.inc
#define dual_f32 LANE_NAME(dual_f32)
#define dual_of LANE_NAME(dual_of)
#define dual_all LANE_NAME(dual_all)
#define dual_chain LANE_NAME(dual_chain)
#define dual_add LANE_NAME(dual_add)
#define dual_sub LANE_NAME(dual_sub)
#define dual_mul LANE_NAME(dual_mul)
#define dual_square LANE_NAME(dual_square)
#define dual_times LANE_NAME(dual_times)
#define dual_scale LANE_NAME(dual_scale)
#define dual_affine LANE_NAME(dual_affine)
#define dual_gain LANE_NAME(dual_gain)
#define dual_not LANE_NAME(dual_not)
#define dual_lerp LANE_NAME(dual_lerp)
#define dual_either LANE_NAME(dual_either)
#define dual_root LANE_NAME(dual_root)
#define dual_inverse_root LANE_NAME(dual_inverse_root)
#define dual_inverse LANE_NAME(dual_inverse)
#define dual_norm_squared LANE_NAME(dual_norm_squared)
#define dual_ramp LANE_NAME(dual_ramp)
#define dual_fall LANE_NAME(dual_fall)
#define dual_bump LANE_NAME(dual_bump)
#define dual_soft_min LANE_NAME(dual_soft_min)

// tile.inc
#define terrain_point LANE_NAME(terrain_point)
#define terrain_tile LANE_NAME(terrain_tile)
#define terrain_choose_tangents LANE_NAME(terrain_choose_tangents)
#define terrain_turn LANE_NAME(terrain_turn)
#define terrain_enclose LANE_NAME(terrain_enclose)
#define terrain_skew LANE_NAME(terrain_skew)
#define terrain_load LANE_NAME(terrain_load)
#define terrain_locate LANE_NAME(terrain_locate)
#define terrain_dot LANE_NAME(terrain_dot)
#define terrain_dual LANE_NAME(terrain_dual)
#define terrain_raise LANE_NAME(terrain_raise)
#define terrain_share_cell LANE_NAME(terrain_share_cell)
#define terrain_noise_in LANE_NAME(terrain_noise_in)
#define terrain_use_noise LANE_NAME(terrain_use_noise)
#define terrain_add_noise LANE_NAME(terrain_add_noise)

// shape.inc
#define terrain_axis_squared LANE_NAME(terrain_axis_squared)
#define terrain_hypsometry LANE_NAME(terrain_hypsometry)
#define terrain_moisture LANE_NAME(terrain_moisture)
#define terrain_start_detail LANE_NAME(terrain_start_detail)
#define terrain_shape LANE_NAME(terrain_shape)

// erosion.inc
#define terrain_corner LANE_NAME(terrain_corner)
#define terrain_corner_at LANE_NAME(terrain_corner_at)
#define terrain_byte LANE_NAME(terrain_byte)
#define terrain_hill_noise LANE_NAME(terrain_hill_noise)
#define terrain_raise_ranges LANE_NAME(terrain_raise_ranges)
#define terrain_steer LANE_NAME(terrain_steer)
#define terrain_raise_hills LANE_NAME(terrain_raise_hills)
#define terrain_find_rugged LANE_NAME(terrain_find_rugged)
#define terrain_add_hills LANE_NAME(terrain_add_hills)
#define terrain_wave LANE_NAME(terrain_wave)
#define terrain_stripes LANE_NAME(terrain_stripes)
#define terrain_carve LANE_NAME(terrain_carve)
#define terrain_add_gullies LANE_NAME(terrain_add_gullies)
#define terrain_add_dunes LANE_NAME(terrain_add_dunes)

// features.inc
#define terrain_disc LANE_NAME(terrain_disc)
#define terrain_find_disc LANE_NAME(terrain_find_disc)
#define terrain_add_swells LANE_NAME(terrain_add_swells)
#define terrain_add_basins LANE_NAME(terrain_add_basins)
#define terrain_rays LANE_NAME(terrain_rays)
#define terrain_crater_profile LANE_NAME(terrain_crater_profile)
#define terrain_add_craters LANE_NAME(terrain_add_craters)
#define terrain_add_volcanoes LANE_NAME(terrain_add_volcanoes)
#define terrain_add_cracks LANE_NAME(terrain_add_cracks)
#define terrain_add_mesas LANE_NAME(terrain_add_mesas)

// paint.inc
#define terrain_look LANE_NAME(terrain_look)
#define terrain_holds LANE_NAME(terrain_holds)
#define terrain_apply_paints LANE_NAME(terrain_apply_paints)
#define terrain_read_signals LANE_NAME(terrain_read_signals)
#define terrain_pack LANE_NAME(terrain_pack)
#define terrain_finish LANE_NAME(terrain_finish)

// kernel.inc
#define terrain_add_layer LANE_NAME(terrain_add_layer)

#endif
