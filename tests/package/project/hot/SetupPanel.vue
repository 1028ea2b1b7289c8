<template>
  <p id="setup" :[name]="n < max ? LOW : 0">{{ show<Level>(n) }}</p>
</template>

<script setup lang="ts">
import { HIGH, LOW, Level, name, show } from './values.ts'

const [n, max] = [1, 2]
</script>

<style scoped>
p {
  z-index: v-bind(max);
}
</style>
