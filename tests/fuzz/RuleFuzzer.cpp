// The libFuzzer target of rules: the bytes are tried as a rule file, and as the name of a rule. Whatever is read must
// run, and a name must be written so that it reads back the same.

#include "core/life/FlatPlanes.h"
#include "core/life/engines/Engine.h"

#include <cstdlib>

using namespace stonecell::life;

namespace {

void run(const Rule &rule)
{
    FlatPlanes cells;
    for (int i = 0; i < 16; ++i)
        cells.addRun({i % 4, i / 4}, 1, State(i * i % rule.stateCount()));
    if (rule.range() > 10 || !gridFor(rule, {}))
        return;
    const auto later = evolve({cells.trees(), rule}, 3, {.threads = 1});
    if (!later || (!later->cells.isEmpty() && later->cells.byState().lastKey() >= rule.stateCount()))
        std::abort();
    if (const auto colors = rule.colors(); !colors.isEmpty() && colors.size() != rule.stateCount())
        std::abort();
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const QString text = QString::fromUtf8(reinterpret_cast<const char *>(data), qsizetype(size));
    if (const auto file = RuleFile::parse("Fuzzed", text); file && file->canRun())
        run(FromFile{std::make_shared<const RuleFile>(*file)});
    if (const auto named = parseRule(text.left(200))) {
        const auto again = parseRule(ruleName(named->rule));
        if (!again || again->rule != named->rule)
            std::abort();
        run(named->rule);
    }
    return 0;
}
