#include "bindings/bind.hpp"
#include "models/language/comparison.hpp"

namespace lab::js {

[[gnu::constructor]] static void bindLanguageComparison() {
  bind<bestCounts>("LetterCounts.best()", "The context and added count with the lowest held-out loss, and that loss.");
  bind<perToken>("perToken(bits, tokens)", "The mean surprise and the perplexity of a text of this many tokens.");
}

}  // namespace lab::js
