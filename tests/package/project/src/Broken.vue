<template>
  <div>
    <p v-else>Empty</p>
  </div>
</template>
