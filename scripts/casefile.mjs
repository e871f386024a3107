#!/usr/bin/env node
// The executable's other name, which people's own scripts may call.
import './casefile.cjs';
