// The libFuzzer target of one reader, which FUZZED_FORMAT names. Whatever is read must also be describable and
// writable, and what Save would write must read back.

#include "core/catalog/Catalog.h"

#include <cstdlib>

#include <QJsonObject>

using namespace stonecell;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const QByteArray bytes(reinterpret_cast<const char *>(data), qsizetype(size));
    Warnings warnings;
    for (const BoardKind *kind : boardKinds()) {
        if (const Format *format = findFormat(*kind, QStringLiteral(FUZZED_FORMAT)))
            format->recognises(bytes);
    }
    const Result<Reading> reading = readContent(bytes, {{u"from"_s, QStringLiteral(FUZZED_FORMAT)}}, warnings);
    if (!reading)
        return 0;

    const Content &content = *reading->content;
    std::ignore = content.facts({});
    // Writing an apgcode means running the pattern, for seconds if it never repeats.
    if (const Format *own = findFormat(content.kind(), reading->format); own->write && own->name != u"apgcode")
        std::ignore = own->write(content, {}, warnings, {});
    const Format &native = content.nativeFormat();
    if (!readContent(native.write(content, {}, warnings, {}).value(), {{"from", native.name}}, warnings))
        std::abort();
    return 0;
}
