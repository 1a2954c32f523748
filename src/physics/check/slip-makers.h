/* Each of these is a file that knows one family of slips. Private to check/. */
#pragma once

#include "physics/check/slip-search.h"

void kl_slip_search_make_reading_slips (KlSlipSearch *search);
void kl_slip_search_make_algebra_slips (KlSlipSearch *search);
void kl_slip_search_make_flight_slips (KlSlipSearch *search);
void kl_slip_search_make_force_slips (KlSlipSearch *search);
void kl_slip_search_make_calculus_slips (KlSlipSearch *search);
void kl_slip_search_make_trip_slips (KlSlipSearch *search);

void kl_slip_search_make_number_slips (KlSlipSearch *search);
void kl_slip_search_make_motion_slips (KlSlipSearch *search);
void kl_slip_search_make_stage_slips (KlSlipSearch *search);
void kl_slip_search_make_body_slips (KlSlipSearch *search);
void kl_slip_search_make_vector_slips (KlSlipSearch *search);
