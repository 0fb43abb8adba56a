// The SIMD kernels against plain loops, in shapes that use every strip width and leave ragged ends.
#include "network/kernels.hpp"

#include <catch2/generators/catch_generators.hpp>
#include <cmath>

#include "support.hpp"

namespace lab::test {
namespace {

Matrix randomMatrix(std::size_t rows, std::size_t columns, Random& random) {
  Matrix matrix(rows, columns);
  for (std::size_t r = 0; r < rows; ++r) {
    for (float& value : matrix[r]) value = static_cast<float>(random.uniform() - 0.5);
  }
  return matrix;
}

std::vector<float> flat(const Matrix& matrix) {
  std::vector<float> values;
  for (std::size_t r = 0; r < matrix.rows(); ++r) values.insert(values.end(), matrix[r].begin(), matrix[r].end());
  return values;
}

/// The kernels add in this same order, so they must agree to the bit.
std::vector<float> plainProduct(Matrix out, const Matrix& a, const Matrix& b) {
  for (std::size_t r = 0; r < out.rows(); ++r) {
    for (std::size_t c = 0; c < out.columns(); ++c) {
      for (std::size_t t = 0; t < b.rows(); ++t) out[r][c] += a[r][t] * b[t][c];
    }
  }
  return flat(out);
}

Matrix transposed(const Matrix& a) {
  Matrix out(a.columns(), a.rows());
  transpose(out, a);
  return out;
}

}  // namespace

TEST_CASE("dense products match plain loops") {
  const std::size_t columns = GENERATE(1U, 10U, 16U, 33U, 53U, 128U);
  Random random(columns);
  const Matrix a = randomMatrix(5, 7, random);
  const Matrix b = randomMatrix(7, columns, random);
  Matrix out = randomMatrix(5, columns, random);
  Matrix other = out;
  const auto expected = plainProduct(out, a, b);
  addProduct(out, a, b);
  addTransposedProduct(other, transposed(a), b);
  CHECK(flat(out) == expected);
  CHECK(flat(other) == expected);
}

TEST_CASE("sparse products match plain loops") {
  const std::size_t columns = GENERATE(1U, 10U, 53U, 128U);
  constexpr std::size_t width = 80;
  Random random(columns);
  // Row 0 is blank and row 1 is full.
  std::vector<std::uint8_t> table(6 * width);
  for (std::size_t i = width; i < table.size(); ++i) {
    if (i < 2 * width || random.uniform() < 0.2) table[i] = static_cast<std::uint8_t>(1 + 255 * random.uniform());
  }
  const std::vector<std::uint32_t> rows{5, 0, 1, 3, 5};
  Matrix dense(rows.size(), width);
  for (std::size_t r = 0; r < rows.size(); ++r) {
    for (std::size_t c = 0; c < width; ++c) dense[r][c] = static_cast<float>(table[rows[r] * width + c]) * (1.0F / 255);
  }
  SparseMatrix sparse;
  SparseMatrix flipped;
  gather(sparse, table, width, rows);
  transpose(flipped, sparse, width);

  Matrix weights = randomMatrix(width, columns, random);
  Matrix outputs = randomMatrix(rows.size(), columns, random);
  const auto forward = plainProduct(outputs, dense, weights);
  addProduct(outputs, sparse, weights);
  CHECK(flat(outputs) == forward);
  const auto backward = plainProduct(weights, transposed(dense), outputs);
  addProduct(weights, flipped, outputs);
  CHECK(flat(weights) == backward);
}

TEST_CASE("the softmax by fours is right for logits far apart, and leaves the padding 0") {
  Matrix logits(1, 61);
  double total = 0;
  for (std::size_t k = 0; k < 61; ++k) {
    logits[0][k] = 1000 - 0.75F * static_cast<float>(k);
    total += std::exp(-0.75 * static_cast<double>(k));
  }
  CHECK_THAT(scaledSoftmax(logits, -2), WithinAbs(1000 + std::log(total), 1e-6));
  for (std::size_t k = 0; k < 61; ++k) {
    const double wanted = -2 * std::exp(-0.75 * static_cast<double>(k)) / total;
    CHECK_THAT(logits[0][k], WithinRel(wanted, 3e-6) || WithinAbs(wanted, 1e-17));
  }
  CHECK(logits.data()[63] == 0);
}

}  // namespace lab::test
