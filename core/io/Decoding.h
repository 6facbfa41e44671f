#pragma once

#include "core/base/Diagnostic.h"

// From bytes to text, by ICU.

namespace stonecell {

/// What a file says of its own encoding, from an offset until it says something else. An empty name says nothing.
struct DeclaredEncoding
{
    QString name;
    qsizetype offset = 0;
    QStringList
        customary; ///< Those that the format is met in, the commonest first. A guess is one of them if it can be.
};

struct EncodingHints
{
    QString forced; ///< The user's choice, which is obeyed.
    QList<DeclaredEncoding> declared;
};

struct DecodedText
{
    QString text;
    QString encoding; ///< Several, with commas, if the parts of the file differ.
};

/// Whether the bytes are UTF-8 as they stand, so that neither the detector nor a declaration has a say.
bool isUtf8(const QByteArray &bytes);

/// ICU's detector decides if it is sure, and otherwise the declaration does. With neither, it takes the detector's
/// guess and warns of that. Bytes that mean nothing in the chosen encoding become U+FFFD, with a warning.
Result<DecodedText> decodeText(const QByteArray &bytes, const EncodingHints &hints, Warnings &warnings);

} // namespace stonecell
