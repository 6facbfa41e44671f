#pragma once

#include <QStringList>

#include <optional>

namespace stonecell {

/// The superset that files with this label really use: GB2312 means GB18030, EUC-KR means windows-949, and so on.
QString widenedEncoding(const QString &name);

/// The encodings that guessEncoding() chooses among.
QStringList legacyEncodings();

/// The text, with U+FFFD for bytes that mean nothing in the encoding; nothing if there is no such encoding.
std::optional<QString> decodeAs(QByteArrayView bytes, const QString &encoding);

/// The legacy encoding in which the bytes read most like a language. A declared encoding has a head start.
QString guessEncoding(const QByteArray &bytes, const QString &declared);

} // namespace stonecell
