node --test test/*.test.mjs
