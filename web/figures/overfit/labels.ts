import { FORMULA, INTERNAL, type Labels, LEGEND, label, SENTENCE } from '../../figure-kit/labels.ts';
import type { Numbers } from './measure.ts';
import type { Part } from './parts.ts';

export const labels: Labels<Part, Numbers['readings']> = {
  parts: {
    fit: label('Points and the fitted curve', '점과 맞춘 곡선'),
    losses: label('Loss curves', '손실 곡선'),
    weights: label('Weights, as bars', '가중치 막대'),
    prior: label('The prior’s bell', '사전분포의 종 모양 곡선'),
    residuals: label('Residuals', '잔차'),
    'held-out': label('Held-out points and their MSE', '검증용 점과 그 MSE'),
    truth: label('True curve', '참 곡선'),
    handles: label('Handles on the points', '점을 옮기는 손잡이'),
    ahead: label('The rest of the loss curves', '손실 곡선의 나머지 부분'),
    lowest: label('Lowest held-out MSE', '가장 낮은 검증 MSE'),
    spread: label('The prior’s τ, as a number', '사전분포의 τ 값'),
    penalty: label('The penalty’s parabola', '벌점의 포물선'),
    legend: LEGEND,
    formula: FORMULA,
    degree: label('Slider for the degree', '차수 슬라이더'),
    decay: label('Slider for the prior’s strength', '사전분포 세기 슬라이더'),
    against: label('Choice of the loss curves’ axis', '손실 곡선의 가로축 선택'),
    'new-points': label('New points button', '새 점 뽑기 버튼'),
    sentence: SENTENCE,
  },
  readings: {
    trainingError: label('Training MSE', '학습 MSE'),
    heldOutError: label('Held-out MSE', '검증 MSE', 'When the fit is unique'),
    degree: label('Degree', '차수'),
    decay: label('The prior’s strength λ', '사전분포 세기 λ'),
    spread: label('The prior’s standard deviation τ', '사전분포의 표준편차 τ'),
    largestWeight: label(
      'Size of the largest weight, apart from the constant',
      '상수항을 뺀 가중치 중 가장 큰 절댓값',
      'When the fit is unique, from degree 1',
    ),
    misfit: label('Half the sum of squared residuals', '잔차 제곱합의 절반'),
    penalty: label('The penalty (λ/2) Σw²', '벌점 (λ/2) Σw²'),
    leastError: label('Lowest held-out MSE on the loss curve', '손실 곡선에서 가장 낮은 검증 MSE'),
    bestDegree: label('Degree with the lowest held-out MSE', '검증 MSE가 가장 낮은 차수', 'With `against="degree"`'),
    bestDecay: label(
      'The slider’s λ with the lowest held-out MSE',
      '슬라이더의 λ 중 검증 MSE가 가장 낮은 값',
      'With `against="decay"`',
    ),
    weightCount: INTERNAL,
    case: INTERNAL,
  },
};
