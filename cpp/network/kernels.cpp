// Four floats at a time. Clang turns these vector types into WASM SIMD, and into the host's own SIMD
// for the native tests. Each sum runs in a fixed order, so both give the same bits.
#include "network/kernels.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>
#include <numbers>
#include <numeric>

namespace lab {
namespace {

using Floats = float __attribute__((vector_size(16), may_alias));
using Bytes = std::uint8_t __attribute__((vector_size(16)));
using Bits = bool __attribute__((ext_vector_type(16)));
using Ints = std::int32_t __attribute__((vector_size(16)));
constexpr std::size_t lanes = 4;

/// One term of a sum: a weight, and the row of b that it multiplies.
struct Term {
  float weight;
  std::size_t row;
};

/// out += Σ weight × (row of b), for `width` vectors across. The sums stay in registers throughout.
template <std::size_t width, class TermAt>
[[gnu::always_inline]] inline void addRows(float* out, const float* b, std::size_t stride, std::size_t terms,
                                           TermAt termAt) {
  auto* target = reinterpret_cast<Floats*>(out);
  std::array<Floats, width> sums;
  for (std::size_t v = 0; v < width; ++v) sums[v] = target[v];
  for (std::size_t t = 0; t < terms; ++t) {
    const auto [weight, row] = termAt(t);
    const auto* source = reinterpret_cast<const Floats*>(b + row * stride);
    for (std::size_t v = 0; v < width; ++v) sums[v] += weight * source[v];
  }
  for (std::size_t v = 0; v < width; ++v) target[v] = sums[v];
}

/// Runs down one strip of columns at a time, so that the strip of b stays in the nearest cache.
template <std::size_t width, class Count, class TermAt>
std::size_t addStrips(Matrix& out, const Matrix& b, std::size_t column, Count count, TermAt termAt) {
  const std::size_t end = (b.columns() + lanes - 1) / lanes * lanes;
  for (; column + width * lanes <= end; column += width * lanes) {
    for (std::size_t r = 0; r < out.rows(); ++r) {
      const std::size_t terms = count(r);
      if (terms > 0) addRows<width>(out[r].data() + column, b.data() + column, b.stride(), terms, termAt(r));
    }
  }
  return column;
}

/// Eight sums, a weight and a product fit x86's sixteen registers. Three cover a narrow last layer.
template <class Count, class TermAt>
void addAllRows(Matrix& out, const Matrix& b, Count count, TermAt termAt) {
  std::size_t column = addStrips<8>(out, b, 0, count, termAt);
  column = addStrips<3>(out, b, column, count, termAt);
  addStrips<1>(out, b, column, count, termAt);
}

/// For a dense a, in which (r, t) is at r × rowStep + t × termStep.
void addDense(Matrix& out, const float* a, std::size_t rowStep, std::size_t termStep, const Matrix& b) {
  addAllRows(
      out, b, [&](std::size_t) { return b.rows(); },
      [=](std::size_t r) { return [=](std::size_t t) { return Term{a[r * rowStep + t * termStep], t}; }; });
}

void appendRow(SparseMatrix& out, std::span<const std::uint8_t> bytes) {
  const std::size_t start = out.starts.back();
  if (out.entries.size() < start + bytes.size()) out.entries.resize(start + bytes.size());
  SparseMatrix::Entry* next = out.entries.data() + start;
  // One bit for each of 64 bytes, so that the loop visits only those that are lit.
  for (std::size_t base = 0; base < bytes.size(); base += 64) {
    std::uint64_t lit = 0;
    for (std::size_t at = 0; at < 64 && base + at < bytes.size(); at += sizeof(Bytes)) {
      Bytes chunk;
      std::memcpy(&chunk, &bytes[base + at], sizeof chunk);
      lit |= std::uint64_t{std::bit_cast<std::uint16_t>(__builtin_convertvector(chunk != 0, Bits))} << at;
    }
    for (; lit != 0; lit &= lit - 1) {
      const auto column = static_cast<std::uint32_t>(base) + static_cast<std::uint32_t>(std::countr_zero(lit));
      *next++ = {column, static_cast<float>(bytes[column]) * (1.0F / 255)};
    }
  }
  out.starts.push_back(static_cast<std::uint32_t>(next - out.entries.data()));
}

float sumOf(Floats v) { return (v[0] + v[1]) + (v[2] + v[3]); }

/// out[c] = a · b[c], for `count` of the wanted columns at once, which share each load of a.
template <std::size_t count>
[[gnu::always_inline]] inline void dotRows(float* out, const float* a, const Matrix& b,
                                           const SparseMatrix::Entry* wanted) {
  std::array<const Floats*, count> rows;
  for (std::size_t i = 0; i < count; ++i) rows[i] = reinterpret_cast<const Floats*>(b[wanted[i].column].data());
  std::array<Floats, count> sums{};
  for (std::size_t v = 0; v * lanes < b.columns(); ++v) {
    const Floats factor = reinterpret_cast<const Floats*>(a)[v];
    for (std::size_t i = 0; i < count; ++i) sums[i] += factor * rows[i][v];
  }
  for (std::size_t i = 0; i < count; ++i) out[wanted[i].column] = sumOf(sums[i]);
}

/// eˣ for x ≤ 0, as 2ᵏ eʳ with a small r. Below e⁻⁴⁰ it is 0, which keeps slow subnormal numbers out of what follows.
Floats exponential(Floats x) {
  // Adding this rounds to a whole number, and leaves that in the lowest bits.
  constexpr float rounder = 0x1.8p23F;
  const Floats shifted = x * std::numbers::log2e_v<float> + rounder;
  const Floats r = x - (shifted - rounder) * std::numbers::ln2_v<float>;
  const Floats series =
      1 + r * (1 + r * (0.5F + r * (1.0F / 6 + r * (1.0F / 24 + r * (1.0F / 120 + r * (1.0F / 720))))));
  const auto power = std::bit_cast<Floats>((std::bit_cast<Ints>(shifted) + 127) << 23);
  return x < -40 ? Floats{} : series * power;
}

}  // namespace

void addProduct(Matrix& out, const Matrix& a, const Matrix& b) { addDense(out, a.data(), a.stride(), 1, b); }

void addTransposedProduct(Matrix& out, const Matrix& a, const Matrix& b) { addDense(out, a.data(), 1, a.stride(), b); }

void addProduct(Matrix& out, const SparseMatrix& a, const Matrix& b) {
  addAllRows(
      out, b, [&](std::size_t r) { return a[r].size(); },
      [&](std::size_t r) {
        return [entries = a[r].data()](std::size_t t) { return Term{entries[t].value, entries[t].column}; };
      });
}

void productWhere(Matrix& out, const Matrix& a, const Matrix& b, const SparseMatrix& wanted) {
  for (std::size_t r = 0; r < wanted.rows(); ++r) {
    const auto entries = wanted[r];
    std::size_t at = 0;
    for (; at + 6 <= entries.size(); at += 6) dotRows<6>(out[r].data(), a[r].data(), b, &entries[at]);
    for (; at < entries.size(); ++at) dotRows<1>(out[r].data(), a[r].data(), b, &entries[at]);
  }
}

void keepPositive(SparseMatrix& out, const Matrix& a) {
  using Line = float __attribute__((vector_size(Matrix::lineLength * sizeof(float)), may_alias));
  if (out.entries.size() < a.rows() * a.columns()) out.entries.resize(a.rows() * a.columns());
  out.starts.resize(1);
  SparseMatrix::Entry* next = out.entries.data();
  for (std::size_t r = 0; r < a.rows(); ++r) {
    const float* row = a[r].data();
    // As for pixels, a bit for each of 64 entries saves a branch that could not be predicted.
    for (std::uint32_t base = 0; base < a.columns(); base += 64) {
      std::uint64_t on = 0;
      for (std::size_t at = 0; at < 64 && base + at < a.columns(); at += Matrix::lineLength) {
        const auto bits = __builtin_convertvector(*reinterpret_cast<const Line*>(row + base + at) > 0, Bits);
        on |= std::uint64_t{std::bit_cast<std::uint16_t>(bits)} << at;
      }
      for (; on != 0; on &= on - 1) {
        const std::uint32_t column = base + static_cast<std::uint32_t>(std::countr_zero(on));
        *next++ = {column, row[column]};
      }
    }
    out.starts.push_back(static_cast<std::uint32_t>(next - out.entries.data()));
  }
}

double scaledSoftmax(Matrix& a, float scale) {
  double logSums = 0;
  const std::size_t vectors = (a.columns() + lanes - 1) / lanes;
  for (std::size_t r = 0; r < a.rows(); ++r) {
    // This makes the padding 0 again by the end.
    std::fill(a[r].data() + a.columns(), a[r].data() + vectors * lanes, -std::numeric_limits<float>::infinity());
    auto* row = reinterpret_cast<Floats*>(a[r].data());
    Floats top = row[0];
    for (std::size_t v = 1; v < vectors; ++v) top = top < row[v] ? row[v] : top;
    const float largest = std::max({top[0], top[1], top[2], top[3]});
    Floats sums{};
    for (std::size_t v = 0; v < vectors; ++v) sums += row[v] = exponential(row[v] - largest);
    const float sum = sumOf(sums);
    for (std::size_t v = 0; v < vectors; ++v) row[v] *= scale / sum;
    logSums += double{largest} + std::log(sum);
  }
  return logSums;
}

void shrink(Matrix& a, float share) {
  // An entry that only ever shrinks would end among the subnormal numbers, which are many times slower.
  constexpr float least = 1e-15F;
  const std::size_t vectors = (a.columns() + lanes - 1) / lanes;
  for (std::size_t r = 0; r < a.rows(); ++r) {
    auto* row = reinterpret_cast<Floats*>(a[r].data());
    for (std::size_t v = 0; v < vectors; ++v) {
      row[v] = __builtin_elementwise_abs(row[v]) < least ? Floats{} : row[v] - share * row[v];
    }
  }
}

void transpose(Matrix& out, const Matrix& a) {
  for (std::size_t r = 0; r < a.rows(); ++r) {
    for (std::size_t c = 0; c < a.columns(); ++c) out[c][r] = a[r][c];
  }
}

void transpose(SparseMatrix& out, const SparseMatrix& a, std::size_t columns) {
  // A counting sort. Counts go in two places along, so that filling leaves each start where it belongs.
  const std::size_t total = a.starts.back();
  out.starts.assign(columns + 2, 0);
  if (out.entries.size() < total) out.entries.resize(total);
  std::uint32_t* const starts = out.starts.data();
  SparseMatrix::Entry* const entries = out.entries.data();
  for (const auto& entry : std::span(a.entries).first(total)) ++starts[entry.column + 2];
  std::partial_sum(out.starts.begin(), out.starts.end(), out.starts.begin());
  for (std::uint32_t r = 0; r < a.rows(); ++r) {
    for (const auto [column, value] : a[r]) entries[starts[column + 1]++] = {r, value};
  }
  out.starts.pop_back();
}

void gather(SparseMatrix& out, std::span<const std::uint8_t> table, std::size_t columns,
            std::span<const std::uint32_t> rows) {
  // Shuffled rows come from main memory, and WASM has no prefetch. Touching every cache line first
  // lets those reads overlap, where the branches of appendRow would make them queue.
  std::uint8_t touched = 0;
  for (const std::uint32_t row : rows) {
    for (std::size_t at = 0; at < columns; at += 64) touched |= table[row * columns + at];
    touched |= table[row * columns + columns - 1];
  }
  [[maybe_unused]] const volatile std::uint8_t keep = touched;

  out.starts.resize(1);
  for (const std::uint32_t row : rows) appendRow(out, table.subspan(row * columns, columns));
}

}  // namespace lab
