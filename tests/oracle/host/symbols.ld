/* What port/unspool.ld defines, for a static Linux program with the default script. */
unspool_code_start = ADDR(.init) < ADDR(.text) ? ADDR(.init) : ADDR(.text);
unspool_code_end = etext;
unspool_eh_frame_start = ADDR(.eh_frame);
unspool_eh_frame_end = ADDR(.eh_frame) + SIZEOF(.eh_frame);
unspool_eh_frame_hdr_start = ADDR(.eh_frame_hdr);
unspool_eh_frame_hdr_end = ADDR(.eh_frame_hdr) + SIZEOF(.eh_frame_hdr);
unspool_build_id_start = 0;
unspool_build_id_end = 0;
