#pragma once

#include "core/text/Diagnostic.h"

namespace stonecell {

struct DecodedText
{
    QString text;
    QString encoding;
};

struct EncodingHints
{
    QString forced;   ///< The user's choice, which is obeyed.
    QString declared; ///< The file's own claim, which is only evidence.
};

/// Tries, in order: the forced encoding, a byte-order mark, UTF-16's zero bytes, UTF-8, and scored guesses.
/// Bytes that mean nothing in the chosen encoding become U+FFFD, with a warning.
Result<DecodedText> decodeText(const QByteArray &bytes, const EncodingHints &hints, Warnings &warnings);

/// The same text in bytes where ASCII stands for itself: UTF-16 becomes UTF-8, and a byte-order mark is dropped.
QByteArray asciiCompatible(const QByteArray &bytes);

struct Utf8Text
{
    QByteArray bytes;
    QString encoding; ///< What it was decoded from.
};

/// decodeText() for readers that work on bytes. Plain ASCII is passed on without a copy.
Result<Utf8Text> decodeToUtf8(const QByteArray &bytes, const EncodingHints &hints, Warnings &warnings);

} // namespace stonecell
